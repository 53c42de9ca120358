// How stored weights become tensor-core operands. kernelpack/_numerics/formats.py has the host's side.
#pragma once

#include "tile/mma_sync.cuh"

namespace kp {

enum class Code { plain, e4m3, int4, e2m1 };

// Four of the eight bytes of two words, by the low four nibbles of `selectors`. A nibble's top bit gives, in
// place of the byte, eight copies of the byte's own top bit.
inline uint32 pick_bytes(uint32 low, uint32 high, uint32 selectors) {
  uint32 picked;
  asm("prmt.b32 %0, %1, %2, %3;" : "=r"(picked) : "r"(low), "r"(high), "r"(selectors));
  return picked;
}

// A constant that ptxas cannot see is one, or it would copy it to a register anew for each use. Blocks have a
// single dimension.
inline uint32 in_register(uint32 value) {
  uint32 zero;
  asm("mov.u32 %0, %%tid.y;" : "=r"(zero));
  return value + zero;
}

constexpr uint32 twice(uint16 bits) { return bits * 0x10001u; }

// As twice, in a form that an instruction on pairs takes at no cost.
template <int kHalf>
inline uint32 spread_half(uint32 pair) {
  uint16 halves[2];
  asm("mov.b32 {%0, %1}, %2;" : "=h"(halves[0]), "=h"(halves[1]) : "r"(pair));
  asm("mov.b32 %0, {%1, %1};" : "=r"(pair) : "h"(halves[kHalf]));
  return pair;
}

// a b + c, on pairs of 16-bit elements.
template <class Element>
inline uint32 multiply_pairs(uint32 a, uint32 b, uint32 c = twice(0x8000)) {
  uint32 result;
  if constexpr (is_same<Element, bfloat16>) {
    asm("fma.rn.bf16x2 %0, %1, %2, %3;" : "=r"(result) : "r"(a), "r"(b), "r"(c));
  } else {
    asm("fma.rn.f16x2 %0, %1, %2, %3;" : "=r"(result) : "r"(a), "r"(b), "r"(c));
  }
  return result;
}

// Two e4m3 values as a pair of Elements. This needs sm_89 or later.
template <class Element>
inline uint32 convert_float8_pair(uint16 pair) {
  uint32 halves;
  asm("cvt.rn.f16x2.e4m3x2 %0, %1;" : "=r"(halves) : "h"(pair));
  const float2 values = unpack<float16>(halves);
  return is_same<Element, float16> ? halves : pack<Element>(values.x, values.y);
}

// The same of this even byte of the two words, and the next. Without kConverts it is exact on every GPU, and
// leaves most of the work to the multipliers, since the integer unit is half as fast.
template <class Element, bool kConverts = false>
inline uint32 widen_float8_pair(uint32 low, uint32 high, int byte) {
  if constexpr (kConverts) return convert_float8_pair<Element>(pick_bytes(low, high, 0x10 + byte * 0x11));
  constexpr bool kIsBfloat = is_same<Element, bfloat16>;
  // Each byte goes below copies of its sign, and then up until the mantissas line up.
  const uint32 extended = pick_bytes(low, high, 0x9180 + byte * 0x1111);
  const uint32 bits = kIsBfloat ? extended * 16 & twice(0x87f0) : extended * 128 & twice(0xbf80);
  // 2^120 or 2^8 makes up for the exponents' biases.
  const uint32 values = multiply_pairs<Element>(bits, twice(kIsBfloat ? 0x7b80 : 0x5c00));
  // NaN now reads as 480, the only value to overflow when multiplied by 1.125 times 2^119 or 2^7.
  const uint32 large = multiply_pairs<Element>(values, twice(kIsBfloat ? 0x7b10 : 0x5880));
  return multiply_pairs<Element>(large, 0, values);
}

// A scale of type uint8 is an exponent, e8m0.
inline float scale_value(uint8 exponent) {
  return __uint_as_float(exponent == 255 ? 0x7fffffff : larger(uint32(exponent) << 23, 1u << 22));
}
inline float scale_value(auto scale) { return to_float(scale); }

// One for each Code. That of a packed code, which has two weights in a byte, also has:
//   Group(scale, zero)              what the weights that share a scale need;
//   decode(low, high, byte, group)  the two weights in that byte of each word, as two pairs of Elements.
template <Code kCode, class Element, class Scale>
struct Decoder {
  static constexpr bool is_packed = false;
  // Scaled weights would not fit an Element, so each group's sums are scaled, in float32.
  static constexpr bool scales_sums = kCode == Code::e4m3;
  // Decoded weights are this many times too small.
  static constexpr float sum_factor = 1.0f;
  // The zero bytes that pad a row may decode to infinity, which would turn the zeros that pad x into NaN.
  static constexpr bool overflows_in_padding = false;
};

constexpr uint8 kInt4Zero = 8;  // Of weights that have no zero points.

template <class Element, class Scale>
struct Decoder<Code::int4, Element, Scale> {
  static constexpr bool kIsBfloat = is_same<Element, bfloat16>;
  static constexpr bool is_packed = true;
  static constexpr bool scales_sums = false;
  static constexpr float sum_factor = kIsBfloat ? 64.0f : 1.0f;
  static constexpr bool overflows_in_padding = !kIsBfloat;

  // A byte's nibbles stay where they are, one in each half of a pair. There bfloat16 reads them as subnormal
  // numbers, and float16 as 1024 more than they are. kSteps makes a step of either worth 1 / sum_factor.
  static constexpr uint32 kExponents = kIsBfloat ? 0 : twice(0x6400);
  static constexpr uint32 kSteps = kIsBfloat ? 0x7d007f00 : 0x2c003c00;

  struct Group {
    uint32 offsets, scales, scale_remainders;

    Group() = default;
    Group(Scale scale, uint8 zero) {
      // In float16 the high nibble's excess is 960 less than the low one's.
      offsets = multiply_pairs<Element>(twice(zero) | kExponents, twice(uint16(kSteps) | 0x8000),
                                        kIsBfloat ? 0 : 0x63800000);
      if constexpr (is_same<Scale, Element>) {
        scales = spread_half<0>(scale.bits);
      } else {
        const float value = to_float(scale);
        scales = pack<Element>(value, value);
        const float remainder = value - unpack<Element>(scales).x;
        scale_remainders = pack<Element>(remainder, remainder);
      }
    }
  };

  static uint2 decode(uint32 low, uint32 high, int byte, const Group& group) {
    return {decode_byte(low, byte, group), decode_byte(high, byte, group)};
  }

 private:
  static uint32 decode_byte(uint32 word, int byte, const Group& group) {
    uint32 codes;  // Their & and | in one instruction, which the compiler would not find.
    asm("lop3.b32 %0, %1, 0x00f0000f, %2, 0xea;"
        : "=r"(codes)
        : "r"(pick_bytes(word, 0, byte * 0x0101)), "r"(kExponents));
    const uint32 values = multiply_pairs<Element>(codes, kSteps, group.offsets);
    if constexpr (is_same<Scale, Element>) return multiply_pairs<Element>(values, group.scales);
    return multiply_pairs<Element>(values, group.scales,
                                   multiply_pairs<Element>(values, group.scale_remainders));
  }
};

template <class Element, class Scale>
struct Decoder<Code::e2m1, Element, Scale> {
  static constexpr bool kIsBfloat = is_same<Element, bfloat16>;
  static constexpr bool is_packed = true;
  static constexpr bool scales_sums = !kIsBfloat && is_same<Scale, uint8>;
  static constexpr float sum_factor = kIsBfloat ? 32.0f : scales_sums ? 1.0f : 128.0f;
  static constexpr bool overflows_in_padding = false;

  // A value v is looked up as the byte 64 + 8v. Below kHighByte, that reads as 3/4 + v / 32 in bfloat16 and
  // 17/16 + v / 128 in float16, so one exact multiply-add scales it and takes the excess away.
  static constexpr uint32 kHighByte = kIsBfloat ? 0x3f : 0x3c;
  static constexpr uint32 kOneAndMinusExcess = kIsBfloat ? 0xbf403f80 : 0xbc403c00;

  struct Group {
    uint32 scale_and_offset;

    Group() = default;
    Group(Scale scale, uint8) {
      uint32 scales;
      if constexpr (scales_sums) {
        scales = twice(0x5800);  // 128
      } else if constexpr (is_same<Scale, uint8>) {
        scales = larger(scale * twice(0x80), twice(0x40));  // The smallest is subnormal; 255 ends as NaN.
      } else {
        scales = widen_float8_pair<Element>(scale.bits * 0x0101, 0, 0);
      }
      scale_and_offset = multiply_pairs<Element>(scales, kOneAndMinusExcess);
    }
  };

  static uint2 decode(uint32 low, uint32 high, int byte, const Group& group) {
    const uint32 codes = pick_bytes(low, high, 0x40 + byte * 0x11);
    // Each table gives zero for the codes of the other sign.
    const uint32 bytes = pick_bytes(in_register(0x4c484440), 0x70605850, codes) +
                         pick_bytes(in_register(0x34383c40), 0x10202830, codes ^ 0x8888);
    const uint32 scales = spread_half<0>(group.scale_and_offset),
                 offsets = spread_half<1>(group.scale_and_offset);
    return {multiply_pairs<Element>(pick_bytes(bytes, kHighByte, 0x4140), scales, offsets),
            multiply_pairs<Element>(pick_bytes(bytes, kHighByte, 0x4342), scales, offsets)};
  }
};

// Packed weights are decoded in slices of 16, and read in pieces of two slices.
constexpr int kSliceWeights = 16;
constexpr int kPieceWeights = 2 * kVectorBytes;

// Of a lane's two pairs of a slice, zeroes those that lie beyond the slice's first `count` weights.
inline void clear_beyond(int count, uint32& near, uint32& far) {
  const int depth = 2 * (lane_index() % 4);
  if (depth >= count) near = 0;
  if (depth + kSliceWeights / 2 >= count) far = 0;
}

}  // namespace kp
