add_library(kernelpack_ort MODULE
  api.cpp attributes.cpp kernel.cpp library.cpp nodes.cpp plan_set.cpp planner.cpp shapes.cpp stored_plans.cpp
  views.cpp workspace.cpp zero_points.cpp)
target_compile_options(kernelpack_ort PRIVATE -Wall -Wextra)
target_link_libraries(kernelpack_ort PRIVATE kernelpack_runtime)
# ONNX Runtime closes the library with the session's options, but its kernels and ops must stay.
target_link_options(kernelpack_ort PRIVATE LINKER:-z,nodelete LINKER:--no-undefined)
# The library is copied into other machines' containers, so it brings its C++ runtime and hides it from theirs.
# libgcc_s stays shared: ONNX Runtime throws through our frames, and a process can have only one unwinder.
set(exports "${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
target_link_options(kernelpack_ort PRIVATE -static-libstdc++ LINKER:--gc-sections "LINKER:--version-script=${exports}")
set_property(TARGET kernelpack_ort PROPERTY LINK_DEPENDS "${exports}")
install(TARGETS kernelpack_ort LIBRARY DESTINATION kernelpack/onnx)
