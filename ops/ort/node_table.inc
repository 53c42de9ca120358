// Written by scripts/generate_nodes.py from kernelpack/onnx/_schema.py. Do not edit.

constexpr std::pair<std::string_view, int> shared_scales[] = {{"fp8_block", 128}, {"fp8_tensor", 0}};

std::vector<Schema> named_schemas() {
  return {
    {"MoE", "moe", 5,
     {  // inputs
       "x",
       "w1",
       "w2",
       "topk_weights",
       "topk_ids",
       "b1",
       "b2",
       "expert_map",
       "w1_up",
       "b1_up",
       "w1_scale",
       "w1_up_scale",
       "w2_scale",
       "w1_zero",
       "w1_up_zero",
       "w2_zero",
       "w1_global_scale",
       "w1_up_global_scale",
       "w2_global_scale",
     },
     {  // outputs
       {{"x", -1, 1}, {}},
     },
     {  // options
       {"activation", Option::Kind::text, "\"silu\"", false},
       {"gated", Option::Kind::flag, "true", false},
       {"weight_format", Option::Kind::text, "null", false},
       {"allow_tf32", Option::Kind::flag, "true", false},
       {"limit", Option::Kind::real, "null", true},
       {"allow_fp8", Option::Kind::flag, "null", true},
       {"batch_invariant", Option::Kind::flag, "false", true},
     },
     {  // scalars
     },
     {  // transpositions
       {"transpose_w1", 1, {10, 13}},
       {"transpose_w2", 2, {12, 15}},
       {"transpose_w1", 8, {11, 14}},
     },
     {  // pairs
       {1, 8, Pair::Rows::always},
       {5, 9, Pair::Rows::always},
       {10, 11, Pair::Rows::by_format},
       {13, 14, Pair::Rows::by_format},
       {16, 17, Pair::Rows::never},
     },
    },
    {"Route", "route", 1,
     {  // inputs
       "logits",
       "bias",
       "padding",
     },
     {  // outputs
       {{"top_k", -1, 1}, DType::float32},
       {{"top_k", -1, 1}, DType::int32},
     },
     {  // options
       {"top_k", Option::Kind::integer, nullptr, false},
       {"scoring", Option::Kind::text, "\"softmax\"", false},
       {"renormalize", Option::Kind::flag, "true", false},
       {"groups", Option::Kind::integer, "1", false},
       {"top_groups", Option::Kind::integer, "1", false},
     },
     {  // scalars
       {"scale", 1.0f},
     },
     {  // transpositions
     },
     {  // pairs
     },
    },
    {"SiluAndMul", "silu_and_mul", 1,
     {  // inputs
       "x",
     },
     {  // outputs
       {{"x", -1, 2}, {}},
     },
     {  // options
     },
     {  // scalars
     },
     {  // transpositions
     },
     {  // pairs
     },
    },
    {"MLP", "mlp", 3,
     {  // inputs
       "x",
       "w1",
       "w2",
       "b1",
       "b2",
       "residual",
       "w1_up",
       "b1_up",
       "w1_scale",
       "w1_up_scale",
       "w2_scale",
       "w1_zero",
       "w1_up_zero",
       "w2_zero",
       "w1_global_scale",
       "w1_up_global_scale",
       "w2_global_scale",
     },
     {  // outputs
       {{"w2", -2, 1}, {}},
     },
     {  // options
       {"activation", Option::Kind::text, "\"silu\"", false},
       {"gated", Option::Kind::flag, "true", false},
       {"output_activation", Option::Kind::text, "null", false},
       {"weight_format", Option::Kind::text, "null", false},
       {"allow_tf32", Option::Kind::flag, "true", false},
       {"limit", Option::Kind::real, "null", true},
       {"allow_fp8", Option::Kind::flag, "null", true},
       {"batch_invariant", Option::Kind::flag, "false", true},
     },
     {  // scalars
     },
     {  // transpositions
       {"transpose_w1", 1, {8, 11}},
       {"transpose_w2", 2, {10, 13}},
       {"transpose_w1", 6, {9, 12}},
     },
     {  // pairs
       {1, 6, Pair::Rows::always},
       {3, 7, Pair::Rows::always},
       {8, 9, Pair::Rows::by_format},
       {11, 12, Pair::Rows::by_format},
       {14, 15, Pair::Rows::never},
     },
    },
    {"Gemm", "gemm", 2,
     {  // inputs
       "a",
       "b",
       "c",
       "bias",
       "b_scale",
       "b_zero",
       "b_global_scale",
     },
     {  // outputs
       {{"b", -1, 1}, {}},
     },
     {  // options
       {"activation", Option::Kind::text, "null", false},
       {"out_dtype", Option::Kind::text, "null", false},
       {"weight_format", Option::Kind::text, "null", false},
       {"allow_tf32", Option::Kind::flag, "true", false},
       {"allow_fp8", Option::Kind::flag, "null", true},
       {"batch_invariant", Option::Kind::flag, "false", true},
     },
     {  // scalars
       {"alpha", 1.0f},
       {"beta", 1.0f},
     },
     {  // transpositions
       {"transpose_b", 1, {4, 5}},
     },
     {  // pairs
     },
    },
    {"RMSNorm", "rms_norm", 1,
     {  // inputs
       "x",
       "weight",
     },
     {  // outputs
       {{"x", -1, 1}, {}},
     },
     {  // options
       {"batch_invariant", Option::Kind::flag, "false", true},
     },
     {  // scalars
       {"eps", 1e-06f},
       {"weight_offset", 0.0f},
     },
     {  // transpositions
     },
     {  // pairs
     },
    },
    {"AddRMSNorm", "add_rms_norm", 2,
     {  // inputs
       "x",
       "residual",
       "weight",
     },
     {  // outputs
       {{"x", -1, 1}, {}},
       {{"x", -1, 1}, {}},
     },
     {  // options
       {"batch_invariant", Option::Kind::flag, "false", true},
     },
     {  // scalars
       {"eps", 1e-06f},
       {"weight_offset", 0.0f},
     },
     {  // transpositions
     },
     {  // pairs
     },
    },
  };
}
