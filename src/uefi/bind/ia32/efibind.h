#include "uefi/bind/efibind.h"
