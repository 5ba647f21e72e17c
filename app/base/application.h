#pragma once

namespace gresdeck {

/// Names the application. Call it once the application object exists.
void setUpApplication();

} // namespace gresdeck
