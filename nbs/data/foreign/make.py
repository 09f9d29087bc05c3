"""Make files.tar.xz: tiny random models, written by each format's own tools, and what they hold.

    pip install bitsandbytes compressed-tensors mlx-lm llama-cpp-python sentencepiece
    python make.py LLAMA_CPP_SOURCE LLAMA_CPP_PROGRAMS

No quantnb code writes or decodes anything here. Only the random models come from it.
"""

import json
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path
from unittest.mock import patch

import numpy as np
import torch
import transformers

from quantnb.testing.tiny import family_model

IDS = [1, 5, 9, 30, 7, 7, 21, 3, 12, 18, 4, 26]
SMALL = {"vocab_size": 32, "hidden_size": 32, "intermediate_size": 32}
ONE = {"num_hidden_layers": 1, "sliding_window": None}
EXPERTS = {"num_experts": 2, "num_experts_per_tok": 2, "moe_intermediate_size": 32}
ROWS = {}  # the last row of each quantized matrix, as its owner decodes it
HEADS = {"num_attention_heads": 2, "num_key_value_heads": 1, "head_dim": 16}


def rope(kind, trained=8, **settings):
    settings |= {"rope_type": kind, "rope_theta": 500.0}
    return {"rope_parameters": settings | {"original_max_position_embeddings": trained}}


def save_float(folder, family, **changes):
    model = family_model(family, **SMALL | changes)
    model.save_pretrained(folder, save_original_format="qwen3_5" not in family)
    return model


def write_vocabulary(converter):
    writer, size = converter.gguf_writer, converter.hparams["vocab_size"]
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(["<s>", "<|im_end|>", "ab", *"abcdefghijklmnopqrstuvwxy12ĠĊ"][:size])
    writer.add_token_types([3, 3] + [1] * (size - 2))
    writer.add_token_merges(["a b"])
    writer.add_bos_token_id(0)
    writer.add_eos_token_id(0)
    writer.add_chat_template("{{ messages[0].content }}<|im_end|>")


def gguf_files(out, work, source, programs):
    "The expected logits are llama.cpp's own."
    sys.path[:0] = [str(source), str(source / "gguf-py")]
    import conversion
    import gguf
    import llama_cpp

    def convert(name, family, *arguments, **changes):
        folder = work / name
        model = save_float(folder, family, **changes)
        (folder / "tokenizer.json").write_text(
            json.dumps({"model": {"vocab": list(range(32))}, "added_tokens": []})
        )
        kind = conversion.get_model_class(type(model).__name__)
        with patch.multiple(kind, create=True, set_vocab=write_vocabulary, no_mtp=True):
            kind(
                folder, gguf.LlamaFileType.ALL_F32, folder / "float.gguf", model_name="tiny"
            ).write()
        path = out / f"{name}.gguf"
        quantize = [programs / "llama-quantize", "--pure", *arguments, folder / "float.gguf", path]
        subprocess.run([*quantize, "Q4_0"], check=True, capture_output=True)
        # llama.cpp would round its activations, so it runs its own float copy of the file.
        again = [programs / "llama-quantize", "--allow-requantize", path, folder / "again.gguf"]
        subprocess.run([*again, "F32"], check=True, capture_output=True)
        runner = llama_cpp.Llama(str(folder / "again.gguf"), logits_all=True, verbose=False)
        runner.eval(IDS)
        return {path.name: runner.scores[len(IDS) - 1]}

    wide = ["Q2_K", "Q3_K", "Q4_K", "Q5_K", "Q6_K", "IQ4_XS", "Q8_0", "IQ4_NL", "Q4_K", "Q2_K"]
    places = [f"blk.{i}.{n}" for i in "01" for n in "attn_q attn_k attn_v ffn_gate ffn_up".split()]
    places += [f"blk.{i}.{n}" for i in "01" for n in ("attn_output", "ffn_down")]
    types = [f"{p}={t}" for p, t in zip(places, [*wide, "Q4_1", "Q5_0", "Q5_1", "MXFP4"])]
    flags = [word for each in types for word in ("--tensor-type", each)]
    plain = {"attention_bias": False, "mlp_bias": False, "tie_word_embeddings": True}
    logits = convert(
        "mixed", "llama", *flags, hidden_size=256, initializer_range=0.05, **HEADS | plain
    )
    split = [programs / "llama-gguf-split", "--split-max-tensors", "12"]
    subprocess.run([*split, out / "mixed.gguf", out / "mixed"], check=True, capture_output=True)
    (out / "mixed.gguf").unlink()
    logits = {"mixed-00001-of-00002.gguf": logits["mixed.gguf"]}

    lattice = ["--tensor-type", "attn_k=IQ3_S"]
    convert(
        "lattice", "llama", *lattice, hidden_size=256, initializer_range=0.05, **HEADS | ONE | plain
    )

    llama3 = rope("llama3", 8192, factor=32.0, low_freq_factor=1.0, high_freq_factor=4.0)
    llama3["rope_parameters"]["rope_theta"] = 5e5
    long = rope("longrope", 4096, long_factor=[9.0] * 4, short_factor=[1.0, 2.0, 3.0, 4.0])
    long |= {"max_position_embeddings": 8192, "original_max_position_embeddings": 4096}
    gemma = HEADS | {"query_pre_attn_scalar": 16}
    gemma4 = {"hidden_size_per_layer_input": 32, "vocab_size_per_layer_input": 32}
    delta = HEADS | {"linear_value_head_dim": 16, "head_dim": 32, "full_attention_interval": 2}
    delta["rope_parameters"] = {
        "rope_type": "default",
        "rope_theta": 500.0,
        "mrope_section": [2, 1, 1],
        "partial_rotary_factor": 0.25,
    }
    for family, changes in {
        "llama": HEADS | ONE | llama3 | {"max_position_embeddings": 16384},
        "mixtral": HEADS | ONE | {"num_local_experts": 3},
        "qwen2": HEADS | ONE | rope("yarn", 8192, factor=4.0) | {"layer_types": ["full_attention"]},
        "qwen3": ONE | {"num_key_value_heads": 1},
        "qwen3_moe": HEADS | ONE | EXPERTS | {"mlp_only_layers": [], "norm_topk_prob": True},
        "phi3": HEADS | ONE | long | {"partial_rotary_factor": 0.5},
        "gpt2": {"num_hidden_layers": 1, "n_positions": 32, "n_ctx": 32},
        "gemma2": gemma,
        "gemma3_text": gemma | {"layer_types": None, "num_hidden_layers": 6},
        "gemma4_text": HEADS | gemma4,
        "qwen3_5_text": delta,
        "qwen3_5_moe_text": delta | EXPERTS | {"shared_expert_intermediate_size": 32},
    }.items():
        logits |= convert(family, family, **changes)
    moe = {
        "enable_moe_block": True,
        "num_experts": 2,
        "top_k_experts": 2,
        "moe_intermediate_size": 32,
    }
    moe |= {"num_hidden_layers": 2, "layer_types": ["sliding_attention", "full_attention"]}
    moe |= {
        "num_kv_shared_layers": 0,
        "hidden_size_per_layer_input": 0,
        "use_double_wide_mlp": False,
    }
    moe |= {"attention_k_eq_v": True, "num_global_key_value_heads": 1, "num_key_value_heads": 2}
    return logits | convert("gemma4_moe", "gemma4_text", **HEADS | moe)


def mlx_files(out, work):
    "The expected logits are mlx-lm's own."
    import mlx.core as mx
    from mlx_lm import utils

    def mixed(path, module):
        bits = {"q_proj": 2, "k_proj": 3, "v_proj": 5, "o_proj": 6, "gate_proj": 8}
        modes = {"up_proj": ("mxfp4", 32), "down_proj": ("nvfp4", 16)}
        mode, size = modes.get(name := path.rpartition(".")[2], ("affine", 32))
        return {"bits": bits.get(name, 4), "group_size": size, "mode": mode}

    logits = {}
    delta = HEADS | {
        "linear_key_head_dim": 32,
        "linear_num_key_heads": 1,
        "linear_num_value_heads": 1,
    }
    delta |= EXPERTS | {"shared_expert_intermediate_size": 32, "full_attention_interval": 2}
    for family, changes in {
        "llama": HEADS | ONE,
        "mixtral": HEADS | ONE | {"num_local_experts": 2},
        "qwen3_5_moe": delta,
    }.items():
        save_float(work / f"mlx_{family}", family, **changes)
        model, config = utils.load_model(work / f"mlx_{family}")
        choice = mixed if family == "llama" else lambda path, module: True
        model, config = utils.quantize_model(model, config, 32, 4, quant_predicate=choice)
        utils.save_model(out / f"mlx_{family}", model)
        utils.save_config(config, out / f"mlx_{family}" / "config.json")
        if family == "llama":
            ROWS["mlx_llama"] = {
                path: mx.dequantize(
                    m.weight,
                    m.scales,
                    m.get("biases"),
                    m.group_size,
                    m.bits,
                    m.mode,
                    dtype=mx.float32,
                )[-1].tolist()
                for path, m in model.named_modules()
                if "scales" in m
            }
        logits[f"mlx_{family}"] = np.array(model(mx.array([IDS]))[0, -1])
    return logits


def last_logits(model):
    with torch.no_grad():
        return model(torch.tensor([IDS])).logits[0, -1]


def bitsandbytes_files(out, work):
    "The expected logits are transformers', with the weights that bitsandbytes decodes."
    logits = {}
    for name, family, settings in [
        ("nf4", "llama", {"bnb_4bit_quant_type": "nf4", "bnb_4bit_use_double_quant": True}),
        ("fp4", "gpt2", {"bnb_4bit_quant_storage": "bfloat16"}),
        ("int8", "llama", {"load_in_4bit": False, "load_in_8bit": True}),
    ]:
        sizes = HEADS | ONE if family == "llama" else {"num_hidden_layers": 1, "n_positions": 16}
        plain = save_float(work / name, family, **sizes, n_inner=32)
        config = transformers.BitsAndBytesConfig(**{"load_in_4bit": True} | settings)
        model = type(plain).from_pretrained(
            work / name, quantization_config=config, device_map="cpu"
        )
        model.save_pretrained(out / f"bitsandbytes_{name}")
        paths = [n for n, m in model.named_modules() if "bitsandbytes" in type(m).__module__]
        logits[f"bitsandbytes_{name}"] = last_logits(model.dequantize(torch.float32))
        ROWS[f"bitsandbytes_{name}"] = {
            p: model.get_submodule(p).weight[-1].tolist() for p in paths
        }
    return logits


def compressed_files(out, work):
    "The expected logits are transformers', with the weights that compressed-tensors decodes."
    from compressed_tensors import ModelCompressor
    from compressed_tensors.quantization import (
        QuantizationConfig,
        QuantizationScheme,
        apply_quantization_config,
        preset_name_to_scheme,
    )
    from compressed_tensors.quantization.utils import calculate_qparams, generate_gparam

    def integers(name, bits, **settings):
        return QuantizationScheme(targets=[f"re:.*{name}"], weights={"num_bits": bits} | settings)

    def preset(name, scheme):
        return preset_name_to_scheme(scheme, [f"re:.*{name}"])

    def observe(layer):
        "What llm-compressor's min-max observer does."
        scheme, weight, extra = layer.quantization_scheme.weights, layer.weight.data, {}
        rows, columns = torch.atleast_2d(layer.weight_scale).shape
        blocks = weight.view(rows, len(weight) // rows, columns, -1)
        if hasattr(layer, "weight_global_scale"):
            extra = {"global_scale": generate_gparam(weight.min(), weight.max())}
        scale, zero = calculate_qparams(blocks.amin((1, 3)), blocks.amax((1, 3)), scheme, **extra)
        values = extra | {"scale": scale, "zero_point": zero}
        for name, parameter in layer.named_parameters():
            if name.startswith("weight_"):
                parameter.data = values[name[7:]].view(parameter.shape).to(parameter.dtype)
            elif name.startswith("input_"):
                parameter.data.fill_(1)

    logits = {}
    for name, schemes in {
        "compressed": [
            integers("q_proj", 4, group_size=16, symmetric=False),
            integers("k_proj", 3, group_size=16),
            integers("v_proj", 8, strategy="channel"),
            preset("o_proj", "W8A8"),
            preset("gate_proj", "NVFP4"),
            preset("up_proj", "MXFP4A16"),
            integers("down_proj", 8, strategy="tensor"),
        ],
        "fp8": [
            integers("[qk]_proj", 8, type="float", strategy="block", block_structure=[16, 16]),
            preset("v_proj", "FP8"),
            preset("o_proj", "FP8_DYNAMIC"),
        ],
    }.items():
        model = save_float(work / name, "llama", **HEADS | ONE)
        groups = {f"group_{i}": scheme for i, scheme in enumerate(schemes)}
        apply_quantization_config(model, QuantizationConfig(config_groups=groups))
        layers = {n: m for n, m in model.named_modules() if hasattr(m, "quantization_scheme")}
        for layer in layers.values():
            observe(layer)
        compressor = ModelCompressor.from_pretrained_model(model)
        compressor.compress_model(model)
        model.save_pretrained(out / name)
        compressor.update_config(out / name)
        compressor.decompress_model(model)
        plain = type(model).from_pretrained(work / name)
        for path, layer in layers.items():
            plain.get_submodule(path).weight.data = layer.weight.data.float()
        logits[name] = last_logits(plain)
        ROWS[name] = {path: layer.weight[-1].tolist() for path, layer in layers.items()}
    return logits


def main(source, programs):
    with tempfile.TemporaryDirectory() as first, tempfile.TemporaryDirectory() as second:
        out, work = Path(first), Path(second)
        logits = mlx_files(out, work) | bitsandbytes_files(out, work) | compressed_files(out, work)
        logits |= gguf_files(out, work, Path(source), Path(programs))
        lists = {name: row.tolist() for name, row in logits.items()}
        text = json.dumps({"ids": IDS, "logits": lists, "rows": ROWS})
        rounded = json.loads(text, parse_float=lambda number: round(float(number), 6))
        (out / "expected.json").write_text(json.dumps(rounded))
        with tarfile.open(Path(__file__).with_name("files.tar.xz"), "w:xz") as file:
            for path in sorted(out.rglob("*.*")):
                if path.name != "README.md":
                    file.add(path, path.relative_to(out))


if __name__ == "__main__":
    main(*sys.argv[1:])
