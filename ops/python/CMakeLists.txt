find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND "${Python_EXECUTABLE}" -m nanobind --cmake_dir
  OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind CONFIG REQUIRED)

nanobind_add_module(_native NOMINSIZE dispatcher.cpp graph_memory.cpp module.cpp plan_cache.cpp torch_api.cpp)
target_link_libraries(_native PRIVATE kernelpack_runtime)
install(TARGETS _native LIBRARY DESTINATION kernelpack)
