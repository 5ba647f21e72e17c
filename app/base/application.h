#pragma once

namespace gresdeck {

/// Names the application and loads its translations. Call it once the application object exists.
void setUpApplication();

} // namespace gresdeck
