# townsfolk::c, from the library beside this file that is for the platform in hand.
if(TARGET townsfolk::c)
    return()
endif()

if(APPLE)
    set(townsfolk_library macos/libtownsfolk_c.dylib)
elseif(WIN32)
    set(townsfolk_library windows-x86_64/townsfolk_c.dll)
else()
    set(townsfolk_library linux-${CMAKE_SYSTEM_PROCESSOR}/libtownsfolk_c.so.0)
endif()
if(ANDROID OR IOS OR NOT CMAKE_SIZEOF_VOID_P EQUAL 8 OR NOT EXISTS ${CMAKE_CURRENT_LIST_DIR}/${townsfolk_library})
    set(townsfolk_FOUND OFF)
    set(townsfolk_NOT_FOUND_MESSAGE "This package has no library for that platform. Build townsfolk::c or townsfolk::c_static from the source.")
    return()
endif()

add_library(townsfolk::c SHARED IMPORTED)
set_target_properties(townsfolk::c PROPERTIES
    IMPORTED_LOCATION ${CMAKE_CURRENT_LIST_DIR}/${townsfolk_library}
    IMPORTED_IMPLIB ${CMAKE_CURRENT_LIST_DIR}/windows-x86_64/townsfolk_c.lib
    INTERFACE_INCLUDE_DIRECTORIES ${CMAKE_CURRENT_LIST_DIR}/include)
