// Delete this file once the folder has a source.
