// Arithmetic on pairs of 16-bit values in one register, and the byte shuffles that make such pairs.
#pragma once

#include "tile/types.cuh"

namespace kp {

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

// word >> 16, on the multipliers. The integer unit, which would shift, is what limits a lookup.
inline uint32 high_half(uint32 word) { return __dp2a_lo(word, 0x0100u, 0u); }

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

// The same, on every GPU, of this even byte of the two words and the next. It leaves most of the work to the
// multipliers, since the integer unit is half as fast.
template <class Element>
inline uint32 widen_float8_pair(uint32 low, uint32 high, int byte) {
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

}  // namespace kp
