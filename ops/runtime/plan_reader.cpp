// Plan::read. Every index and offset is checked here, so that running a plan needs no such checks.
// The reading order is the format, and mirrors kernelpack/_runtime/plan_format.py.
#include <array>
#include <cstring>
#include <limits>
#include <mutex>
#include <set>
#include <tuple>

#include "runtime/error.h"
#include "runtime/plan.h"

namespace kernelpack {
namespace {

constexpr std::string_view magic = "KPPLAN\r\n";
constexpr int64_t format_version = 1;
constexpr int64_t int64_min = std::numeric_limits<int64_t>::min();
constexpr int64_t int64_max = std::numeric_limits<int64_t>::max();
constexpr int max_launches = 1024;

// zlib's CRC-32.
uint32_t checksum(std::string_view bytes) {
  static const auto table = [] {
    std::array<uint32_t, 256> table;
    for (uint32_t byte = 0; byte < 256; ++byte) {
      table[byte] = byte;
      for (int bit = 0; bit < 8; ++bit) table[byte] = table[byte] >> 1 ^ (table[byte] & 1 ? 0xEDB88320 : 0);
    }
    return table;
  }();
  uint32_t sum = ~0u;
  for (const uint8_t byte : bytes) sum = table[(sum ^ byte) & 0xFF] ^ sum >> 8;
  return ~sum;
}

const Cubin* intern(Cubin cubin) {
  // The bytes are part of the identity, so that no plan can replace another's kernel by claiming its key.
  struct Order {
    static auto identity(const Cubin& cubin) {
      return std::tie(cubin.key, cubin.entry_point, cubin.threads, cubin.shared_bytes, cubin.args_bytes,
                      cubin.bytes);
    }
    bool operator()(const Cubin& a, const Cubin& b) const { return identity(a) < identity(b); }
  };
  static std::mutex mutex;
  static auto& cubins = *new std::set<Cubin, Order>;
  const std::lock_guard lock(mutex);
  return &*cubins.insert(std::move(cubin)).first;
}

void require(bool condition, const char* what) {
  if (!condition) fail<ValueError>("the plan is damaged: it has a bad ", what, "; it must be compiled again");
}

class Reader {
 public:
  Reader(std::string_view bytes, const CubinLookup& find_cubin) : rest_(bytes), find_cubin_(find_cubin) {}

  Plan read() && {
    read_header();
    plan_.op_name = name();
    plan_.architecture = name();
    plan_.capability = number("capability", 0, 9999);
    plan_.first_tokens = number("bucket", 0, int64_max);
    plan_.last_tokens = number("bucket", plan_.first_tokens, int64_max);
    read_operands();
    for (int count = number("scalar count", 0, max_scalars); count--;)
      plan_.scalars.push_back({name(), real()});
    for (int count = number("size count", 1, max_sizes); count--;) plan_.sizes.push_back(size());
    for (const Operand& operand : plan_.operands)
      if (operand.is_output) plan_.outputs.push_back(output(operand));
    plan_.workspace_bytes = size_index();
    for (int count = number("launch count", 0, max_launches); count--;) plan_.launches.push_back(launch());
    require(rest_.empty(), "length");
    return std::move(plan_);
  }

 private:
  std::string_view take(size_t count) {
    require(count <= rest_.size(), "length");
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(count);
    return taken;
  }

  template <class T>
  T value() {
    T result;
    std::memcpy(&result, take(sizeof result).data(), sizeof result);
    return result;
  }

  int64_t number(const char* what, int64_t least = int64_min, int64_t most = int64_max) {
    const auto result = value<int64_t>();
    require(least <= result && result <= most, what);
    return result;
  }

  int index(const char* what, size_t count) { return number(what, 0, int64_t(count) - 1); }
  bool flag() { return number("flag", 0, 1); }
  float real() { return value<float>(); }
  DType dtype() { return DType(index("type", dtype_count)); }
  SizeIndex size_index() { return index("size index", plan_.sizes.size()); }
  std::string_view blob() { return take(number("length", 0)); }

  // Names appear in error messages.
  std::string name() {
    const std::string_view text = blob();
    for (const char letter : text) require(' ' <= letter && letter <= '~', "name");
    return std::string(text);
  }

  std::vector<SizeIndex> size_indices(int count) {
    std::vector<SizeIndex> indices(count);
    for (SizeIndex& each : indices) each = size_index();
    return indices;
  }

  void read_header() {
    if (rest_.substr(0, magic.size()) != magic) fail<ValueError>("these bytes are not a kernelpack plan");
    take(magic.size());
    if (const int64_t version = number("version"); version != format_version)
      fail<ValueError>("the plan has format version ", version, ", and this kernelpack reads version ",
                       format_version, "; it must be compiled again");
    const int64_t expected = number("checksum");
    require(expected == checksum(rest_), "checksum");
  }

  void read_operands() {
    const int input_count = number("input count", 1, max_operands);
    const int count = input_count + number("output count", 0, max_operands - input_count);
    for (int position = 0; position < count; ++position) {
      Operand operand;
      operand.name = name();
      operand.role = Role(number("role", 0, position ? int(Role::fixed) : int(Role::rows)));
      operand.is_output = position >= input_count;
      operand.pairs_with = number("pairing", -1, input_count - 1);
      operand.may_alias = number("alias mask", 0, (int64_t(1) << input_count) - 1);
      plan_.layouts.push_back(layout(operand.role));
      plan_.operands.push_back(std::move(operand));
    }
  }

  Layout layout(Role role) {
    Layout layout{};
    layout.present = flag();
    if (!layout.present) return layout;
    const bool is_fixed = role == Role::fixed;
    layout.dtype = dtype();
    layout.levels = is_fixed ? number("level count", 0, 0) : number("level count", 1, max_rank - 1);
    layout.aligned = flag();
    layout.interleaved = flag();
    layout.rank = is_fixed ? number("rank", 0, max_rank) : number("rank", 1, 1);
    for (int axis = 0; axis < layout.rank; ++axis) layout.shape[axis] = number("shape", 0);
    for (int axis = 0; axis < layout.rank; ++axis) layout.strides[axis] = number("stride");
    return layout;
  }

  Size size() {
    using Operation = Size::Operation;
    const auto operation = Operation(number("operation", 0, int(Operation::maximum)));
    if (operation >= Operation::add) return {operation, size_index(), size_index()};
    if (operation < Operation::level_size) return {operation, number("constant"), number("constant", 0, 0)};
    const int operand = index("operand", plan_.operands.size());
    return {operation, operand, index("level", plan_.layouts[operand].levels)};
  }

  Output output(const Operand& operand) {
    const bool is_fixed = operand.role == Role::fixed;
    return {dtype(), size_indices(is_fixed ? number("rank", 0, max_rank) : number("rank", 1, 1))};
  }

  Address address() {
    const int operand = number("operand", -1, int(plan_.operands.size()) - 1);
    require(operand < 0 || plan_.layouts[operand].present || plan_.operands[operand].is_output, "address");
    return {operand, size_index()};
  }

  int power_of_two_or_zero(const char* what, int least, int most) {
    const int result = number(what, 0, most);
    require(result == 0 || (result >= least && (result & (result - 1)) == 0), what);
    return result;
  }

  TensorMap tensor_map() {
    TensorMap map;
    map.address = address();
    map.element_bytes = power_of_two_or_zero("element size", 1, 8);
    require(map.element_bytes, "element size");
    map.swizzle_bytes = power_of_two_or_zero("swizzle", 32, 128);
    map.promotion_bytes = power_of_two_or_zero("L2 promotion", 64, 256);
    const int rank = number("tensor map rank", 1, max_map_rank);
    map.shape = size_indices(rank);
    map.strides_bytes = size_indices(rank - 1);
    for (int axis = 0; axis < rank; ++axis) map.box.push_back(number("tensor map box", 1, 256));
    return map;
  }

  Field field(Launch& launch, int args_bytes) {
    Field field{};
    field.name = name();
    field.kind = Field::Kind(number("field kind", 0, int(Field::Kind::tensor_map)));
    int bytes = 4, alignment = 4;
    switch (field.kind) {
      case Field::Kind::int64:
        bytes = alignment = 8;
        [[fallthrough]];
      case Field::Kind::int32:
        field.index = size_index();
        break;
      case Field::Kind::constant_float:
        field.constant = real();
        break;
      case Field::Kind::scalar:
        field.index = index("scalar", plan_.scalars.size());
        break;
      case Field::Kind::pointer:
        bytes = alignment = 8;
        field.address = address();
        break;
      case Field::Kind::tensor_map:
        bytes = tensor_map_bytes;
        alignment = tensor_map_alignment_bytes;
        field.index = int(launch.tensor_maps.size());
        launch.tensor_maps.push_back(tensor_map());
        break;
    }
    field.offset_bytes = number("field offset", 0, args_bytes - bytes);
    require(field.offset_bytes % alignment == 0, "field offset");
    return field;
  }

  const Cubin* cubin() {
    Cubin cubin;
    cubin.key = name();
    cubin.entry_point = name();
    cubin.threads = number("thread count", 1, 1024);
    cubin.shared_bytes = number("shared memory size", 0, 1 << 20);
    cubin.args_bytes = number("argument size", 1, max_args_bytes);
    const int64_t expected = number("checksum");
    std::string_view bytes = blob();
    if (bytes.empty() && find_cubin_) bytes = find_cubin_(cubin.key);
    if (bytes.empty())
      fail<ValueError>("the plan needs the cubin ", cubin.key, " of ", cubin.entry_point,
                       ", which is missing");
    require(expected == checksum(bytes), "cubin");
    cubin.bytes = bytes;
    return intern(std::move(cubin));
  }

  Launch launch() {
    Launch launch;
    launch.cubin = cubin();
    for (SizeIndex& each : launch.grid) each = size_index();
    launch.cluster = number("cluster size", 1, 16);
    for (int count = number("field count", 0, max_args_bytes / 4); count--;)
      launch.fields.push_back(field(launch, launch.cubin->args_bytes));
    return launch;
  }

  std::string_view rest_;
  const CubinLookup& find_cubin_;
  Plan plan_;
};

}  // namespace

Plan Plan::read(std::string_view bytes, const CubinLookup& find_cubin) {
  return Reader(bytes, find_cubin).read();
}

}  // namespace kernelpack
