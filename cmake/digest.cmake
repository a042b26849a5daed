# Writes OUTPUT, a source file that defines `townsfolk::library_digest()` from the files that LIST names.
file(STRINGS ${LIST} files)
set(digests "")
foreach(file IN LISTS files)
    # Read as text, which drops the carriage returns of a checkout on Windows.
    file(READ ${file} text)
    string(SHA1 digest "${text}")
    string(APPEND digests ${digest})
endforeach()
string(SHA1 digest ${digests})
string(SUBSTRING ${digest} 0 16 digest)
file(WRITE ${OUTPUT} "#include \"sections.hpp\"\nstd::uint64_t townsfolk::library_digest() { return 0x${digest}ULL; }\n")
