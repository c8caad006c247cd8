/* shim starts only programs that name themselves in a .sbat section. */
#define SBAT_TEXT                                                                                  \
    "sbat,1,SBAT Version,sbat,1,https://github.com/rhboot/shim/blob/main/SBAT.md\n"                \
    "firmcade,1,Firmcade,firmcade," FIRMCADE_VERSION ",urn:firmcade\n"

#if __has_attribute(nonstring)
__attribute__((nonstring)) /* The section holds the text without its NUL. */
#endif
__attribute__((section(".sbat"), used)) static const char SBAT[sizeof SBAT_TEXT - 1] = SBAT_TEXT;
