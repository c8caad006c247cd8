/* Brings the records of earlier releases to today's names. */
#pragma once

#include "app/save/save_data.h"

/* This alone is no reason to write the save, so `changed` stays as it was. */
void save_data_upgrade(SaveData *save_data);
