# Writes OUTPUT, a C file that defines a hash of the files that are listed in the file SOURCES.
file(READ ${SOURCES} sources)
foreach(source ${sources})
    file(SHA1 ${source} hash)
    string(APPEND hashes ${hash})
endforeach()
string(SHA1 hash "${hashes}")
string(SUBSTRING ${hash} 0 16 hash)
file(WRITE ${OUTPUT} "#include \"cache.h\"\nconst uint64_t rp_baker_stamp = 0x${hash}u;\n")
