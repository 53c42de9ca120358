#include "ort/attributes.h"

#include <charconv>
#include <cmath>
#include <cstdio>

#include "runtime/error.h"

namespace kernelpack::ort {
namespace {

std::string json_text(std::string_view text) {
  std::string quoted = "\"";
  for (const unsigned char letter : text) {
    char escape[7];
    const bool is_plain = letter >= ' ' && letter != '"' && letter != '\\';
    std::snprintf(escape, sizeof escape, is_plain ? "%c" : "\\u%04x", letter);
    quoted += escape;
  }
  return quoted + '"';
}

// As Python's "%.17g", whatever the locale.
std::string json_real(const char* name, double value) {
  if (!std::isfinite(value))
    fail<ValueError>("attribute ", name, " is ", value, "; it must be a finite number");
  char digits[32];
  return {digits, std::to_chars(digits, digits + sizeof digits, value, std::chars_format::general, 17).ptr};
}

}  // namespace

bool Attributes::has(const char* name, std::string_view wanted) const {
  int64_t integer;
  float real;
  size_t size;
  const char* found = succeeded(api_, api_.KernelInfoGetAttribute_int64(info_, name, &integer)) ? "int"
                      : succeeded(api_, api_.KernelInfoGetAttribute_float(info_, name, &real))  ? "float"
                      : succeeded(api_, api_.KernelInfoGetAttribute_string(info_, name, nullptr, &size))
                          ? "str"
                          : nullptr;
  if (found && found != wanted)
    fail<TypeError>("attribute ", name, " is of type ", found, "; it must be of type ", wanted);
  return found;
}

std::optional<int64_t> Attributes::integer(const char* name) const {
  if (!has(name, "int")) return {};
  int64_t value;
  check(api_, api_.KernelInfoGetAttribute_int64(info_, name, &value));
  return value;
}

std::optional<float> Attributes::real(const char* name) const {
  if (!has(name, "float")) return {};
  float value;
  check(api_, api_.KernelInfoGetAttribute_float(info_, name, &value));
  return value;
}

std::optional<std::string> Attributes::text(const char* name) const {
  if (!has(name, "str")) return {};
  return read_text(api_, [&](char* text, size_t* size) {
    return api_.KernelInfoGetAttribute_string(info_, name, text, size);
  });
}

std::string Attributes::json_value(const Option& option) const {
  if (option.kind == Option::Kind::text) {
    if (const auto value = text(option.name)) return value == "none" ? "null" : json_text(*value);
  } else if (option.kind == Option::Kind::real) {
    if (const auto value = real(option.name)) return json_real(option.name, *value);
  } else if (const auto value = integer(option.name)) {
    return option.kind == Option::Kind::integer ? std::to_string(*value) : *value ? "true" : "false";
  }
  if (!option.default_json) fail<ValueError>("attribute ", option.name, " is absent; it is required");
  return option.default_json;
}

std::string Attributes::signature(const Schema& schema, bool may_use_tf32) const {
  if (schema.is_general()) {
    const auto op_name = text("op");
    if (!op_name) fail<ValueError>("attribute op is absent; it must name a registered op");
    return *op_name + ' ' + text("options").value_or("{}");
  }
  std::string members;
  for (const Option& option : schema.options) {
    const bool is_withheld = !may_use_tf32 && option.name == std::string_view("allow_tf32");
    const std::string value = is_withheld ? "false" : json_value(option);
    if (option.is_added && value == option.default_json) continue;
    members += (members.empty() ? "" : ", ") + json_text(option.name) + ": " + value;
  }
  return schema.op_name + (" {" + members + "}");
}

std::vector<float> Attributes::scalars(const Schema& schema) const {
  std::vector<float> values;
  for (const Scalar& scalar : schema.scalars)
    values.push_back(real(scalar.name).value_or(scalar.default_value));
  size_t count = 0;
  if (schema.is_general() &&
      succeeded(api_, api_.KernelInfoGetAttributeArray_float(info_, "scalars", nullptr, &count)) && count) {
    values.resize(count);
    check(api_, api_.KernelInfoGetAttributeArray_float(info_, "scalars", values.data(), &count));
  }
  return values;
}

}  // namespace kernelpack::ort
