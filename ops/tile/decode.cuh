// How stored weights become tensor-core operands. kernelpack/_numerics/decoders.py has the host's side.
//
// A row is decoded in pieces. Four neighbouring lanes share a piece, and each makes the operand registers
// that mma and wgmma expect of it. A slice is the part of a piece that one instruction multiplies. For a
// 16-bit operand, a piece is 32 weights and a slice 16. For FP8, they are 128 and 32.
#pragma once

#include "tile/pairs.cuh"

namespace kp {

enum class Code { plain, e4m3, int4, e2m1, e4m7 };

constexpr int kPieceWeights = 32;
template <class Operand>
constexpr int kSliceWeights = 32 / sizeof(Operand);

// A scale of type uint8 is an exponent, e8m0.
inline float scale_value(uint8 exponent) {
  return __uint_as_float(exponent == 255 ? 0x7fffffff : larger(uint32(exponent) << 23, 1u << 22));
}
inline float scale_value(auto scale) { return to_float(scale); }

// A piece as one lane holds it. Its bytes are kRuns runs, and of each run the lane needs one quarter.
template <int kRuns, int kRunBytes>
struct LanePiece {
  static constexpr int weights = kPieceWeights;
  static constexpr int vectors = kRuns * kRunBytes / kVectorBytes;
  static constexpr int quarter_bytes = kRunBytes / 4;
  // A quarter that is a whole word is loaded alone. For smaller ones, a load of the whole vector is cheaper.
  static constexpr int vector_words = quarter_bytes == 4 ? 1 : 4;

  uint32 words[vectors * vector_words];
  int byte;  // Where the lane's quarter starts in each run that `words` holds.

  // `load(vector, offset_bytes, T)` gives the T that lies that far into one of the piece's 16-byte vectors.
  static LanePiece read(int quarter, auto load) {
    LanePiece piece;
    piece.byte = quarter * quarter_bytes;
#pragma unroll
    for (int i = 0; i < vectors; ++i) {
      if constexpr (vector_words == 1) {
        piece.words[i] = load(i, piece.byte, uint32());
      } else {
        const uint4 vector = load(i, 0, uint4());
        uint32* words = piece.words + 4 * i;
        words[0] = vector.x, words[1] = vector.y, words[2] = vector.z, words[3] = vector.w;
      }
    }
    return piece;
  }

  // For bytes that do not lie together. `load(index)` gives one of the piece's.
  static LanePiece gather(int quarter, auto load) {
    LanePiece piece = {};
#pragma unroll
    for (int i = 0; i < kRuns * quarter_bytes; ++i) {
      const int run = i / quarter_bytes, byte = i % quarter_bytes;
      piece.words[run * vectors * vector_words / kRuns] |=
          uint32(load(run * kRunBytes + quarter * quarter_bytes + byte)) << 8 * byte;
    }
    return piece;
  }
};

// A piece of 4-bit weights for FP8. Each lane takes a run of 32, which is one load and has one scale, and
// each slice takes eight weights of every run. The activations' columns must be put in that order.
struct LaneRuns {
  static constexpr int weights = 128, vectors = 4, vector_words = 4;

  uint32 words[4];  // One for each slice.

  static LaneRuns read(int quarter, auto load) {
    const uint4 run = load(quarter, 0, uint4());
    return {run.x, run.y, run.z, run.w};
  }

  // Of the eight weights that a lane gives to a row's slice-th slice.
  static constexpr int first_column(int slice, int quarter) {
    return slice / 4 * weights + 32 * quarter + slice % 4 * 8;
  }
};

// What every decoder declares, with the usual values.
struct DecoderBase {
  // Tensor cores read the stored bytes as they are. Any other decoder also has:
  //   Piece                        a LanePiece or LaneRuns;
  //   Group(scale, zero)           what the weights that share a scale need;
  //   decode(piece, slice, group)  the lane's two operand registers for that slice.
  static constexpr bool is_direct = false;
  // Scaled weights would not fit the operand type, so each group's sums are scaled instead, in float32.
  static constexpr bool scales_sums = false;
  // Decoded weights are this many times too small.
  static constexpr float sum_factor = 1.0f;
  // The zero bytes that pad a row may decode to infinity, which would turn the zeros that pad x into NaN.
  static constexpr bool overflows_in_padding = false;
  // A row's last piece has another layout if it is short. Then `gather_short(quarter, load)` gives its Piece.
  static constexpr bool has_short_layout = false;
  // One scale multiplies the sums of many groups, and a Group is made from its own scale's distance to that.
  static constexpr bool has_relative_scales = false;
};

// The Group of a decoder that leaves the scale to the sums.
struct NoGroup {
  NoGroup() = default;
  NoGroup(auto, uint8) {}
};

// There is one for each pair of a code and an operand type. This is that of the pairs that need no decoding.
template <Code kCode, class Operand, class Scale>
struct Decoder : DecoderBase {
  static_assert(kCode == Code::plain || (kCode == Code::e4m3 && is_same<Operand, float8>));
  static constexpr bool is_direct = true;
  static constexpr bool scales_sums = kCode == Code::e4m3;
};

template <class Element>
concept Is16Bit = sizeof(Element) == 2;

template <Is16Bit Element, class Scale>
struct Decoder<Code::e4m3, Element, Scale> : DecoderBase {
  static constexpr bool scales_sums = true;
  using Piece = LanePiece<4, 8>;
  using Group = NoGroup;

  static uint2 decode(const Piece& piece, int slice, Group) {
    return {decode_run(piece, 2 * slice), decode_run(piece, 2 * slice + 1)};
  }

 private:
  static uint32 decode_run(const Piece& piece, int run) {
    const uint32 low = piece.words[2 * run], high = piece.words[2 * run + 1];
#if __CUDA_ARCH__ >= 890
    return convert_float8_pair<Element>(pick_bytes(low, high, 0x10 + piece.byte * 0x11));
#else
    return widen_float8_pair<Element>(low, high, piece.byte);
#endif
  }
};

constexpr uint8 kInt4Zero = 8;  // Of weights that have no zero points.

template <Is16Bit Element, class Scale>
struct Decoder<Code::int4, Element, Scale> : DecoderBase {
  static constexpr bool kIsBfloat = is_same<Element, bfloat16>;
  static constexpr float sum_factor = kIsBfloat ? 64.0f : 1.0f;
  static constexpr bool overflows_in_padding = !kIsBfloat;
  using Piece = LanePiece<4, 4>;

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

  static uint2 decode(const Piece& piece, int slice, const Group& group) {
    return {decode_byte(piece.words[2 * slice], piece.byte, group),
            decode_byte(piece.words[2 * slice + 1], piece.byte, group)};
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

template <Is16Bit Element, class Scale>
struct Decoder<Code::e2m1, Element, Scale> : DecoderBase {
  static constexpr bool kIsBfloat = is_same<Element, bfloat16>;
  static constexpr bool scales_sums = !kIsBfloat && is_same<Scale, uint8>;
  static constexpr float sum_factor = kIsBfloat ? 32.0f : scales_sums ? 1.0f : 128.0f;
  using Piece = LanePiece<4, 4>;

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

  static uint2 decode(const Piece& piece, int slice, const Group& group) {
    const uint32 codes =
        pick_bytes(piece.words[2 * slice], piece.words[2 * slice + 1], 0x40 + piece.byte * 0x11);
    // Each table gives zero for the codes of the other sign.
    const uint32 bytes = pick_bytes(in_register(0x4c484440), 0x70605850, codes) +
                         pick_bytes(in_register(0x34383c40), 0x10202830, codes ^ 0x8888);
    const uint32 scales = spread_half<0>(group.scale_and_offset),
                 offsets = spread_half<1>(group.scale_and_offset);
    return {multiply_pairs<Element>(pick_bytes(bytes, kHighByte, 0x4140), scales, offsets),
            multiply_pairs<Element>(pick_bytes(bytes, kHighByte, 0x4342), scales, offsets)};
  }
};

// Gives the FP8 bytes of a word's eight codes, from a table of the codes below 8 and one of the others. A
// table answers with zero for the other's codes, but only if its bytes have their top bit clear. So the table
// of the negative weights holds half of each byte.
template <bool kLowCodesAreNegative>
inline uint2 look_up_float8(uint32 codes, uint2 low, uint2 high) {
  const auto four = [&](uint32 selectors, uint32 flipped) {
    const uint32 of_low = pick_bytes(low.x, low.y, selectors), of_high = pick_bytes(high.x, high.y, flipped);
    return kLowCodesAreNegative ? 2 * of_low + of_high : of_low + 2 * of_high;
  };
  const uint32 flipped = codes ^ 0x88888888;
  return {four(codes, flipped), four(high_half(codes), high_half(flipped))};
}

// Only for weights without zero points of their own.
template <class Scale>
struct Decoder<Code::int4, float8, Scale> : DecoderBase {
  static constexpr bool scales_sums = true;
  using Piece = LaneRuns;
  using Group = NoGroup;

  static uint2 decode(const Piece& piece, int slice, Group) {
    const uint2 negative = {in_register(0x65666768), 0x5c606264};  // -8 to -1
    const uint2 positive = {in_register(0x44403800), 0x4e4c4a48};  // 0 to 7
    return look_up_float8<true>(piece.words[slice], negative, positive);
  }
};

// For MXFP4, whose scales are powers of two.
template <>
struct Decoder<Code::e2m1, float8, uint8> : DecoderBase {
  static constexpr bool scales_sums = true, has_relative_scales = true;
  static constexpr int reach = 11;  // That many halvings make 0.5 the smallest normal e4m3.
  using Piece = LaneRuns;

  static float sum_scale(uint8 scale) { return scale_value(scale) / 64; }

  struct Group {
    uint2 magnitudes;  // 64 times those of e2m1, halved that often. Out of reach, they are all zero.

    Group() = default;
    Group(uint32 halvings)
        : magnitudes(halvings <= reach
                         ? uint2{0x6c686000 - halvings * 0x08080800, 0x7c787470 - halvings * 0x08080808}
                         : uint2{}) {}
  };

  static uint2 decode(const Piece& piece, int slice, const Group& group) {
    const auto [x, y] = group.magnitudes;
    return look_up_float8<false>(piece.words[slice], {x, y}, {x / 2 + 0x40404040, y / 2 + 0x40404040});
  }
};

// Three words hold three pairs where bfloat16 has them, and a fourth pair in their unused exponent bits.
template <>
struct Decoder<Code::e4m7, bfloat16, uint8> : DecoderBase {
  static constexpr bool has_short_layout = true;
  using Piece = LanePiece<3, 16>;

  struct Group {
    uint32 scales;

    Group() = default;
    Group(uint8 scale, uint8) {
      const uint32 bits = larger(scale * twice(0x80), twice(0x40));  // The smallest is subnormal.
      scales = multiply_pairs<bfloat16>(bits, 0, bits);  // The largest turns from infinity to NaN.
    }
  };

  static uint2 decode(const Piece& piece, int slice, const Group& group) {
    const auto& [first, second, third] = piece.words;
    if (slice == 0) return {scaled(first, group), scaled(second, group)};
    const uint32 fraction = merge(second >> 8, __funnelshift_r(third, third, 12), kSpareBits >> 8);
    return {scaled(third, group), scaled(merge(first >> 4, fraction, kSpareBits >> 4), group)};
  }

  // Each pair of a short piece is three bytes: two codes, whose signs are their top bits.
  static Piece gather_short(int quarter, auto load) {
    uint32 pairs[4];
#pragma unroll
    for (int i = 0; i < 4; ++i) {
      const int first = 3 * (4 * i + quarter);
      const uint32 bits = load(first) | load(first + 1) << 8 | load(first + 2) << 16;
      pairs[i] = bits & 0x7ff | (bits & 0x7ff800) << 4 | (bits & 0x800000) << 8;
    }
    const auto word = [&](int i) {
      return merge(__funnelshift_l(pairs[3], pairs[3], 4 * i + 4), pairs[i], kSpareBits);
    };
    return {{word(0), word(1), word(2)}};
  }

 private:
  static constexpr uint32 kSpareBits = twice(0x7800);

  // No one bfloat16 has the range to be both the scale and the 2^112 that makes up for the exponents' biases.
  static uint32 scaled(uint32 word, const Group& group) {
    return multiply_pairs<bfloat16>(multiply_pairs<bfloat16>(word & ~kSpareBits, twice(0x7780)),
                                    group.scales);
  }

  // The bits of `inside` where the mask is set, and those of `outside` elsewhere.
  static uint32 merge(uint32 inside, uint32 outside, uint32 mask) {
    uint32 merged;
    asm("lop3.b32 %0, %1, %2, %3, 0xe4;" : "=r"(merged) : "r"(inside), "r"(outside), "r"(mask));
    return merged;
  }
};

// Of a lane's two pairs of a slice, zeroes those that lie beyond the slice's first `count` weights.
inline void clear_beyond(int count, uint32& near, uint32& far) {
  const int depth = 2 * (lane_index() % 4);
  if (depth >= count) near = 0;
  if (depth + 8 >= count) far = 0;
}

}  // namespace kp
