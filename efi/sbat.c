/* shim starts only programs that name themselves in a .sbat section. */
#define SBAT_TEXT                                                                                  \
    "sbat,1,SBAT Version,sbat,1,https://github.com/rhboot/shim/blob/main/SBAT.md\n"                \
    "firmcade,1,Firmcade,firmcade," FIRMCADE_VERSION ",urn:firmcade\n"

__attribute__((section(".sbat"), used)) static const char SBAT[sizeof SBAT_TEXT - 1] = SBAT_TEXT;
