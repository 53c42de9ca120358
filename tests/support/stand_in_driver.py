"""A CUDA driver that records what it is asked and runs nothing, so that the executor works on CPU tensors."""

import ctypes
import struct
import threading
from ctypes import POINTER, c_char_p, c_int, c_uint, c_uint64, c_void_p
from dataclasses import dataclass

import torch

from kernelpack import _native
from kernelpack._core.compiler import Binary
from kernelpack._core.gpu import find_gpu
from kernelpack._runtime import arrays, plan_format
from kernelpack._runtime.describe import operand_specs, problem_from
from kernelpack._runtime.planner import compile_plan

INVALID_VALUE, INVALID_CONTEXT = 1, 201
CLUSTER_DIMENSION, PROGRAMMATIC_SERIALIZATION = 4, 6
MAX_DYNAMIC_SHARED_BYTES = 8
RELAXED_CAPTURE = 2
FIRST_CONTEXT = 1000  # The primary one of device 0. Each other thousand has another context of each device.

_FIELD_FORMATS = {"int32": "i", "int64": "q", "float": "f", "pointer": "Q", "tensor_map": "q"}
_ERROR_TEXT = b"the stand-in refused"


class _Attribute(ctypes.Structure):
    _fields_ = (("id", c_uint64), ("value", c_uint * 16))


class _LaunchConfig(ctypes.Structure):
    _fields_ = (
        ("grid", c_uint * 3),
        ("block", c_uint * 3),
        ("shared_bytes", c_uint),
        ("stream", c_uint64),
        ("attributes", POINTER(_Attribute)),
        ("attribute_count", c_uint),
    )


@dataclass
class RecordedLaunch:
    binary: Binary
    grid: tuple
    block: tuple
    shared_bytes: int
    stream: int
    attributes: dict
    context: int
    args: bytes
    fields: dict  # By path. A tensor map is the dict of what was encoded, or None if it was left zero.

    @property
    def name(self):
        return self.binary.ptx.partition(".entry ")[2].partition("(")[0]


def _entry_point(*parameters):
    def mark(method):
        method.prototype = ctypes.CFUNCTYPE(c_int, *parameters)
        return method

    return mark


class StandInDriver:
    """It refuses what the real driver refuses of contexts, shared memory and tensor maps."""

    def __init__(self, gpu_name="h100", missing=()):
        self.gpu = find_gpu(gpu_name)
        self.plans, self.launches, self.libraries, self.functions = [], [], [], []
        self.tensor_maps = {}  # By the number, from 1, that stands in each for its content.
        self.function_attributes = {}
        self.failing = set()  # The entry points that return an error.
        self.error = INVALID_VALUE
        self.version = 13000
        self.captures = {}  # The graph of each stream that is being captured.
        self.user_objects, self.graph_objects = [], {}
        self.binaries = {}
        self.allocations = {}  # By address.
        self._threads = threading.local()
        methods = {name: getattr(self, name) for name in dir(self) if name.startswith("cu")}
        self._callbacks = {name: method.prototype(self._guarded(method)) for name, method in methods.items()}
        self.addresses = {name: ctypes.cast(each, c_void_p).value for name, each in self._callbacks.items()}
        self.native = _native.Driver({name: at for name, at in self.addresses.items() if name not in missing})

    def _guarded(self, method):
        return lambda *arguments: self.error if method.__name__ in self.failing else method(*arguments) or 0

    @property
    def contexts(self):
        """This thread's stack."""
        return self._threads.__dict__.setdefault("contexts", [])

    def dispatcher(self, op, max_signatures=64):
        """Plans as the package does, but for this GPU."""

        def plan(layouts, tokens, options, config, ordinal):
            problem = problem_from(op, layouts, dict(zip(op.Options.model_fields, options, strict=True)))
            compiled = compile_plan(op, problem, tokens, self.gpu, config)
            self.plans.append(compiled)
            self.binaries.update({binary.cubin: binary for binary in compiled.binaries})
            return plan_format.encode(compiled)

        return _native.Dispatcher(operand_specs(op), plan, max_signatures, self.native)

    def torch_api(self, allocations):
        """Takes CPU tensors for GPU ones, and appends each new tensor to `allocations`."""

        def allocate(shape, dtype, ordinal):
            allocations.append(torch.empty(shape, dtype=dtype))
            return allocations[-1]

        return _native.TorchApi(arrays.TorchHooks(allocate, None, dlpack_device_type=1))

    def destroy_graph(self, graph):
        for destroy, data in self.graph_objects.pop(graph):
            destroy(data)

    @_entry_point(POINTER(c_int))
    def cuDriverGetVersion(self, version):
        version[0] = self.version

    @_entry_point(c_uint64, POINTER(c_int), c_void_p, POINTER(c_uint64), c_void_p, c_void_p, c_void_p)
    def cuStreamGetCaptureInfo_v3(self, stream, status, capture_id, graph, *dependencies):
        status[0], graph[0] = stream in self.captures, self.captures.get(stream, 0)

    @_entry_point(POINTER(c_uint64), c_void_p, ctypes.CFUNCTYPE(None, c_void_p), c_uint, c_uint)
    def cuUserObjectCreate(self, created, data, destroy, references, flags):
        self.user_objects.append((destroy, data))
        created[0] = len(self.user_objects)

    @_entry_point(c_uint64, c_uint64, c_uint, c_uint)
    def cuGraphRetainUserObject(self, graph, retained, references, flags):
        self.graph_objects.setdefault(graph, []).append(self.user_objects[retained - 1])

    @_entry_point(POINTER(c_uint64), c_uint64)
    def cuMemAlloc_v2(self, address, size):
        if not self.contexts or (
            self.captures and getattr(self._threads, "capture_mode", 0) != RELAXED_CAPTURE
        ):
            return INVALID_CONTEXT
        memory = torch.empty(size, dtype=torch.uint8)
        self.allocations[memory.data_ptr()], address[0] = memory, memory.data_ptr()

    @_entry_point(c_uint64)
    def cuMemFree_v2(self, address):
        del self.allocations[address]

    @_entry_point(c_uint)
    def cuInit(self, flags):
        pass

    @_entry_point(c_int, POINTER(c_char_p))
    def cuGetErrorString(self, error, text):
        text[0] = _ERROR_TEXT

    @_entry_point(POINTER(c_int), c_int)
    def cuDeviceGet(self, device, ordinal):
        device[0] = ordinal

    @_entry_point(POINTER(c_int), c_int, c_int)
    def cuDeviceGetAttribute(self, value, attribute, device):
        value[0] = {16: self.gpu.sm_count, 75: self.gpu.capability // 10, 76: self.gpu.capability % 10}[
            attribute
        ]

    @_entry_point(POINTER(c_uint64), c_int)
    def cuDevicePrimaryCtxRetain(self, context, device):
        context[0] = FIRST_CONTEXT + device

    @_entry_point(POINTER(c_uint64))
    def cuCtxGetCurrent(self, context):
        context[0] = self.contexts[-1] if self.contexts else 0

    @_entry_point(POINTER(c_int))
    def cuCtxGetDevice(self, device):
        if not self.contexts:
            return INVALID_CONTEXT
        device[0] = self.contexts[-1] % FIRST_CONTEXT

    @_entry_point(c_uint64)
    def cuCtxPushCurrent_v2(self, context):
        self.contexts.append(context)

    @_entry_point(POINTER(c_uint64))
    def cuCtxPopCurrent_v2(self, context):
        context[0] = self.contexts.pop()

    @_entry_point(POINTER(c_int))
    def cuThreadExchangeStreamCaptureMode(self, mode):
        self._threads.capture_mode, mode[0] = mode[0], getattr(self._threads, "capture_mode", 0)

    @_entry_point(POINTER(c_uint64), c_void_p, c_void_p, c_void_p, c_uint, c_void_p, c_void_p, c_uint)
    def cuLibraryLoadData(self, library, code, *options):
        header = ctypes.string_at(code, 64)  # It implies the size, so no comparison reads past the end.
        for cubin, binary in list(self.binaries.items()):
            if cubin.startswith(header) and ctypes.string_at(code, len(cubin)) == cubin:
                self.libraries.append(binary)
                library[0] = len(self.libraries)
                return 0
        return INVALID_VALUE

    @_entry_point(POINTER(c_uint64), c_uint64, c_char_p)
    def cuLibraryGetKernel(self, kernel, library, name):
        if f".entry {name.decode()}(" not in self.libraries[library - 1].ptx:
            return INVALID_VALUE
        kernel[0] = library

    @_entry_point(POINTER(c_uint64), c_uint64)
    def cuKernelGetFunction(self, function, kernel):
        if not self.contexts:
            return INVALID_CONTEXT
        self.functions.append((self.libraries[kernel - 1], self.contexts[-1]))
        function[0] = len(self.functions)

    @_entry_point(c_uint64, c_int, c_int)
    def cuFuncSetAttribute(self, function, attribute, value):
        self.function_attributes[function, attribute] = value

    @_entry_point(
        *(c_uint64, c_int, c_uint, c_uint64, POINTER(c_uint64), POINTER(c_uint64), POINTER(c_uint)),
        *(POINTER(c_uint), c_int, c_int, c_int, c_int),
    )
    def cuTensorMapEncodeTiled(self, target, dtype, rank, address, shape, strides, box, steps, *modes):
        interleave, swizzle, promotion, fill = modes
        element_bytes = {0: 1, 1: 2, 2: 4, 4: 8}[dtype]
        box_row_bytes, swizzle_bytes = box[0] * element_bytes, (0, 32, 64, 128)[swizzle]
        faults = (
            target % 64 or address % 16 or box_row_bytes % 16 or 0 < swizzle_bytes < box_row_bytes,
            any(not 0 < size <= 2**32 for size in shape[:rank]),
            any(stride % 16 or stride >= 2**40 for stride in strides[: rank - 1]),
            steps[:rank] != [1] * rank or interleave or fill,
        )
        if any(faults):
            return INVALID_VALUE
        self.tensor_maps[len(self.tensor_maps) + 1] = {
            "address": address,
            "element_bytes": element_bytes,
            "shape": shape[:rank],
            "strides_bytes": strides[: rank - 1],
            "box": box[:rank],
            "swizzle_bytes": swizzle_bytes,
            "promotion_bytes": (0, 64, 128, 256)[promotion],
        }
        c_uint64.from_address(target).value = len(self.tensor_maps)

    @_entry_point(POINTER(_LaunchConfig), c_uint64, POINTER(c_uint64), c_void_p)
    def cuLaunchKernelEx(self, config, function, parameters, extra):
        binary, context = self.functions[function - 1]
        config = config[0]
        if self.contexts[-1:] != [context]:
            return INVALID_CONTEXT
        if config.shared_bytes > self.function_attributes.get(
            (function, MAX_DYNAMIC_SHARED_BYTES), 48 * 1024
        ):
            return INVALID_VALUE
        args = ctypes.string_at(parameters[0], binary.args_bytes)
        fields = {}
        for path, field in binary.fields.items():
            (value,) = struct.unpack_from(_FIELD_FORMATS[field.kind], args, field.offset_bytes)
            fields[path] = self.tensor_maps.get(value) if field.kind == "tensor_map" else value
        attributes = {
            each.id & 0xFFFFFFFF: each.value[:3] for each in config.attributes[: config.attribute_count]
        }
        shape = (tuple(config.grid), tuple(config.block), config.shared_bytes)
        self.launches.append(RecordedLaunch(binary, *shape, config.stream, attributes, context, args, fields))
