#pragma once

#include "diagnosis/summary.h"
