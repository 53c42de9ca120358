// What every product kernel computes, whatever its hardware strategy:
//
//   plain:  out[row, f] = activate(alpha x[row] . w0[f] + bias0[f] + beta addend[row, f])
//   gated:  out[row, f] = activate_gated(x[row] . w0[f] + bias0[f], x[row] . w1[f] + bias1[f])
//
// A dense product has one expert. A grouped one has rows sorted by expert, and a table of their tiles.
// Its features are its output columns, and its depth is the dimension that it sums over.
// kernelpack/_products/product.py makes the Spec and fills ProductArgs.
#pragma once

#include "tile/activations.cuh"
#include "tile/decode.cuh"

namespace kp {

// Where the scales or zero points of one matrix lie. Strides count elements.
template <class Part>
concept ScaleLayout = requires {
  Part::expert_stride;
  Part::feature_stride;  // From one row of scales to the next.
  Part::depth_stride;
  Part::first_feature;  // That of the array at which this matrix starts, as up does after gate.
};

// Where one matrix and its other parts lie. Strides count stored elements.
template <class Matrix>
concept MatrixLayout = requires {
  Matrix::expert_stride;
  Matrix::feature_stride;
  Matrix::depth_stride;
  Matrix::bias_expert_stride;
  Matrix::bias_feature_stride;
  Matrix::global_scale_stride;  // From one expert to the next.
  requires ScaleLayout<typename Matrix::Scales>;
  requires ScaleLayout<typename Matrix::Zeros>;
};

// The constants that every family of product kernels has.
template <class Spec>
concept ProductSpec = requires {
  typename Spec::Element;  // Of x. It is also the operand type, to which the weights are decoded.
  Spec::depth;
  Spec::features;

  typename Spec::Weight;  // The stored element.
  Spec::code;
  Spec::weight_bits;
  requires MatrixLayout<typename Spec::First>;   // Gate, or the only matrix.
  requires MatrixLayout<typename Spec::Second>;  // Up; the same as First if the product is not gated.
  Spec::weights_are_settled;  // The kernel just before writes neither them nor the routing.

  typename Spec::Scale;
  Spec::features_per_scale;
  Spec::depth_per_scale;          // More than the depth, where a scale serves whole rows.
  Spec::scale_varies_with_depth;  // False in that case.
  Spec::has_zero;
  Spec::has_global_scale;

  Spec::grouped;  // The rows are sorted by expert.
  Spec::gather;   // x still holds the tokens in their own order.
  Spec::top_k;    // The slots of each token, with `gather`.

  Spec::gated;
  Spec::activation;
  Spec::has_limit;
  Spec::has_alpha;
  Spec::has_bias;
  typename Spec::Bias;
  Spec::has_addend;
  typename Spec::Addend;
  Spec::addend_column_stride;
  Spec::has_routing_weights;  // They multiply the rows of `out` before those are rounded.
  typename Spec::Output;
};

// Consecutive rows of one expert. Rows beyond `rows`, up to the sort's row multiple, are padding.
struct alignas(16) RowTile {
  int expert;
  int first_row;
  int rows;
  int siblings;  // The other tiles of this expert.
};

// FP8 weights and activations have a scale for every this many columns.
constexpr int kScaleBlock = 128;

template <class Spec, class Element = typename Spec::Element>
using DecoderOf = Decoder<Spec::code, Element, typename Spec::Scale>;

template <ProductSpec Spec>
struct ProductArgs {
  const typename Spec::Element* x;
  int64 x_stride;
  int rows;  // Grouped: the most that there can be.
  const typename Spec::Weight* weights[2];
  const typename Spec::Scale* weight_scales[2];
  const uint8* zeros[2];
  const float* global_scales[2];
  const typename Spec::Bias* biases[2];
  const typename Spec::Addend* addend;
  int64 addend_stride;
  typename Spec::Output* out;
  int64 out_stride;
  float alpha;
  float beta;
  float limit;
  const float* routing_weights;  // Each multiplies a row of out. A tile of them can be read past the last.
  const RowTile* tiles;
  const int* tile_count;
  const int* row_slots;  // With Spec::gather, row r reads x[row_slots[r] / Spec::top_k].
};

// Addressing of one matrix (0: gate or plain, 1: up), its scales and its bias.
template <class Spec>
struct Matrices {
  using First = typename Spec::First;
  using Second = typename Spec::Second;
  static constexpr int count = Spec::gated ? 2 : 1;

  // The stored elements that hold a row's first `depth` weights. Two weights always fill whole bytes.
  static constexpr int stored_size(int depth) {
    constexpr int kPairBytes = Spec::weight_bits / 4;
    return Spec::weight_bits % 8 == 0 ? depth : (depth * kPairBytes + kPairBytes / 2) / 2;
  }

#define KP_OF(matrix, member) (matrix ? int64(Second::member) : int64(First::member))
  static constexpr int64 feature_stride(int matrix) { return KP_OF(matrix, feature_stride); }
  static constexpr int64 depth_stride(int matrix) { return KP_OF(matrix, depth_stride); }

  static const typename Spec::Weight* row(const ProductArgs<Spec>& args, int matrix, int expert,
                                          int feature) {
    return args.weights[matrix] + expert * KP_OF(matrix, expert_stride) + feature * feature_stride(matrix);
  }

  // Of a feature's group-th run of Spec::depth_per_scale weights.
  static const typename Spec::Scale* scale(const ProductArgs<Spec>& args, int matrix, int expert, int feature,
                                           int group) {
    return args.weight_scales[matrix] +
           index<typename First::Scales, typename Second::Scales>(matrix, expert, feature, group);
  }
  static const uint8* zero(const ProductArgs<Spec>& args, int matrix, int expert, int feature, int group) {
    return args.zeros[matrix] +
           index<typename First::Zeros, typename Second::Zeros>(matrix, expert, feature, group);
  }

  // What the main loop leaves for the epilogue to multiply a feature's sums by.
  static constexpr bool kDefersScale = DecoderOf<Spec>::scales_sums && !Spec::scale_varies_with_depth;
  static constexpr bool has_sum_scale =
      kDefersScale || Spec::has_global_scale || DecoderOf<Spec>::sum_factor != 1.0f;

  static float sum_scale(const ProductArgs<Spec>& args, int matrix, int expert, int feature) {
    if constexpr (kDefersScale) return scale_value(*scale(args, matrix, expert, feature, 0));
    if constexpr (!Spec::has_global_scale) return DecoderOf<Spec>::sum_factor;
    return DecoderOf<Spec>::sum_factor *
           args.global_scales[matrix][expert * KP_OF(matrix, global_scale_stride)];
  }

  static float bias(const ProductArgs<Spec>& args, int matrix, int expert, int feature) {
    if constexpr (!Spec::has_bias) return 0.0f;
    return to_float(args.biases[matrix][expert * KP_OF(matrix, bias_expert_stride) +
                                        feature * KP_OF(matrix, bias_feature_stride)]);
  }

 private:
  template <class Part, class UpPart>
  static int64 index(int matrix, int expert, int feature, int group) {
    return matrix ? index_in<UpPart>(expert, feature, group) : index_in<Part>(expert, feature, group);
  }
  template <class Part>
  static int64 index_in(int64 expert, int feature, int64 group) {
    const int64 row = (feature + Part::first_feature) / Spec::features_per_scale;
    return expert * Part::expert_stride + row * Part::feature_stride + group * Part::depth_stride;
  }
#undef KP_OF
};

// Finishes the sums of one output feature.
template <class Spec>
struct FeatureEpilogue {
  float scale[2];
  float bias[2];

  FeatureEpilogue() = default;
  FeatureEpilogue(const ProductArgs<Spec>& args, int expert, int feature) {
    feature = smaller(feature, Spec::features - 1);
    for (int matrix = 0; matrix < Matrices<Spec>::count; ++matrix) {
      scale[matrix] = Matrices<Spec>::sum_scale(args, matrix, expert, feature);
      bias[matrix] = Matrices<Spec>::bias(args, matrix, expert, feature);
    }
  }

  // With beta = 0 the addend is not read, so that it may hold anything.
  static bool reads_addend(const ProductArgs<Spec>& args) { return Spec::has_addend && args.beta != 0.0f; }

  static float load_addend(const ProductArgs<Spec>& args, int64 row, int feature) {
    if (!reads_addend(args)) return 0.0f;
    return to_float(args.addend[row * args.addend_stride + int64(feature) * Spec::addend_column_stride]);
  }

  // `up` counts only when gated, and `addend` only when not.
  float operator()(const ProductArgs<Spec>& args, float sum, float up, float addend) const {
    if constexpr (Matrices<Spec>::has_sum_scale) sum *= scale[0], up *= scale[Spec::gated];
    if constexpr (Spec::has_alpha) sum = __fmul_rn(sum, args.alpha);
    if constexpr (Spec::has_bias) sum += bias[0], up += bias[Spec::gated];
    if constexpr (Spec::gated) {
      if constexpr (Spec::has_limit) clamp_gated(sum, up, args.limit);
      return activate_gated<Spec::activation, Spec::has_limit>(sum, up);
    } else {
      return activate<Spec::activation>(Spec::has_addend ? fmaf(args.beta, addend, sum) : sum);
    }
  }

  // Finishes and stores one element; the caller has checked that it exists.
  void store(const ProductArgs<Spec>& args, int64 row, int feature, float sum, float up) const {
    const float value = (*this)(args, sum, up, load_addend(args, row, feature));
    args.out[row * args.out_stride + feature] = from_float<typename Spec::Output>(value);
  }

  // An expert's output may exceed float16's range, as long as the weighted output does not.
  static float weighted(const ProductArgs<Spec>& args, int64 row, float value) {
    return Spec::has_routing_weights ? value * __ldg(args.routing_weights + row) : value;
  }
};

}  // namespace kp
