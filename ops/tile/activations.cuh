// Activation functions, in float32. NaN passes through each of them.
#pragma once

#include "tile/types.cuh"

namespace kp {

enum class Activation { none, silu, relu, relu2, gelu, gelu_tanh, swiglu_oai };

// Within a few float32 roundings, from two special-function instructions.
inline float sigmoid(float x) {
  float power, result;
  asm("ex2.approx.ftz.f32 %0, %1;" : "=f"(power) : "f"(x * -1.4426950408889634f));
  asm("rcp.approx.ftz.f32 %0, %1;" : "=f"(result) : "f"(1.0f + power));
  return result;
}

template <Activation kKind>
inline float activate(float x) {
  static_assert(kKind != Activation::swiglu_oai, "swiglu_oai needs a gate");
  if constexpr (kKind == Activation::silu) {
    return x * sigmoid(x);
  } else if constexpr (kKind == Activation::relu) {
    return x < 0.0f ? 0.0f : x;
  } else if constexpr (kKind == Activation::relu2) {
    return x < 0.0f ? 0.0f : x * x;
  } else if constexpr (kKind == Activation::gelu) {
    return 0.5f * x * (1.0f + erff(x * 0.7071067811865476f));
  } else if constexpr (kKind == Activation::gelu_tanh) {
    return x * sigmoid(1.5957691216057308f * x * (1.0f + 0.044715f * x * x));
  } else {
    return x;
  }
}

// Holds the gate below `limit`, and up within it on both sides.
inline void clamp_gated(float& gate, float& up, float limit) {
  gate = gate > limit ? limit : gate;
  up = up > limit ? limit : up < -limit ? -limit : up;
}

// With kIsClamped the caller has applied a limit, which replaces swiglu_oai's own.
template <Activation kKind, bool kIsClamped = false>
inline float activate_gated(float gate, float up) {
  if constexpr (kKind == Activation::swiglu_oai) {
    if constexpr (!kIsClamped) clamp_gated(gate, up, 7.0f);
    return gate * sigmoid(1.702f * gate) * (up + 1.0f);
  } else {
    return activate<kKind>(gate) * up;
  }
}

}  // namespace kp
