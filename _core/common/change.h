/* One term of a network's first layer: `amount` times a row of weights, and times a symbol's row as well
 * unless `symbol` is 0. With a symbol, the amount is 1 or -1. */
#ifndef OVERHAND_CHANGE_H
#define OVERHAND_CHANGE_H

#include <stdint.h>

typedef struct {
    int32_t row;
    uint16_t symbol;
    int16_t amount;
} oh_change;

#endif
