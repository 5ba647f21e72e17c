#pragma once

#include "diagnosis/live/explain.h"
