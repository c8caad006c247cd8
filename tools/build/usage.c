/* Prints the program's --help, for the launcher's own and its manual page. */
#include <stdio.h>

#include "app/options/options.h"

int main(void) {
    static char chars[16 * 1024];
    Text help = TEXT_IN(chars);
    options_help(&help);
    return fputs(chars, stdout) == EOF;
}
