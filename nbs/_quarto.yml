project:
  type: website
  output-dir: _docs
  render: ["**/*.ipynb", "**/*.qmd", "!core/headers/"]

format:
  html:
    theme: cosmo
    css: styles.css
    toc: true
    code-copy: true
    # MathML needs no script from another host, so formulas render offline too.
    html-math-method: mathml
    grid:
      body-width: 920px

website:
  title: quantnb
  search: true
  page-navigation: true
  sidebar:
    style: docked
    search: true
    collapse-level: 1
    contents:
      - text: Overview
        href: index.ipynb
      - section: "Part 1: The components"
        expanded: true
        contents:
          - core/01_packing.ipynb
          - core/02_symmetric_and_group.ipynb
          - core/03_hqq.ipynb
          - core/04_codebook.ipynb
          - core/05_qigen.ipynb
          - core/06_triton.ipynb
      - section: "Part 2: Built from them"
        expanded: true
        contents:
          - beyond/rotation.ipynb
          - beyond/error_feedback.ipynb
          - beyond/calibration.ipynb
          - beyond/trellis.ipynb
          - beyond/uneven_levels.ipynb
          - beyond/budgets.ipynb
          - beyond/fused_decoder.ipynb
          - beyond/cache.ipynb
      - section: "Tutorials"
        expanded: true
        contents:
          - tutorials/01_first_model.ipynb
          - tutorials/02_choosing_settings.ipynb
          - tutorials/03_your_own_module.ipynb
          - tutorials/04_lora.ipynb
          - tutorials/05_sharing.ipynb
          - tutorials/06_new_method.ipynb
          - tutorials/07_serving.ipynb
      - section: "Benchmarks"
        contents:
          - benchmarks/index.ipynb
          - benchmarks/layer.ipynb
          - benchmarks/generate.ipynb
          - benchmarks/calls.ipynb
          - benchmarks/cache.ipynb
          - benchmarks/serve.ipynb
          - benchmarks/contexts.ipynb
          - benchmarks/quality.ipynb
          - benchmarks/trellis.ipynb
          - benchmarks/hqq.ipynb
          - benchmarks/adapters.ipynb
          - benchmarks/gguf.ipynb
          - benchmarks/foreign.ipynb
          - benchmarks/architectures.ipynb
          - benchmarks/stream.ipynb
      - glossary.ipynb
      - changelog.ipynb
      - section: "API"
        contents:
          - api.ipynb
          - reference/quantnb.qmd
          - reference/formats.qmd
          - reference/methods.qmd
          - reference/layers.qmd
          - reference/measure.qmd
          - reference/models.qmd
          - reference/calibration.qmd
          - reference/storage.qmd
          - reference/pipeline.qmd
      - section: "Internals"
        contents:
          - section: "jit"
            contents:
              - internals/jit/caching.ipynb
              - internals/jit/threads.ipynb
              - internals/jit/vectors.ipynb
          - section: "formats"
            contents:
              - internals/formats/checks.ipynb
              - internals/formats/dense.ipynb
              - internals/formats/00_hadamard.ipynb
              - internals/formats/modes.ipynb
              - internals/formats/spec.ipynb
              - internals/formats/table.ipynb
              - internals/formats/trellis.ipynb
              - internals/formats/uniform.ipynb
              - internals/formats/weight.ipynb
          - section: "methods"
            contents:
              - internals/methods/fit.ipynb
              - internals/methods/pieces.ipynb
              - internals/methods/moments.ipynb
              - internals/methods/options.ipynb
              - internals/methods/quantize.ipynb
              - internals/methods/registry.ipynb
              - internals/methods/row_feedback.ipynb
              - internals/methods/rtn.ipynb
              - internals/methods/trellis.ipynb
              - internals/methods/trellis_tables.ipynb
              - internals/methods/unused.ipynb
              - internals/methods/viterbi.ipynb
          - section: "kernels"
            contents:
              - internals/kernels/dispatch.ipynb
              - internals/kernels/ops.ipynb
              - internals/kernels/reference.ipynb
              - internals/kernels/tuning.ipynb
          - section: "kernels.cpu"
            contents:
              - internals/kernels/cpu/activations.ipynb
              - internals/kernels/cpu/attention.ipynb
              - internals/kernels/cpu/bandwidth.ipynb
              - internals/kernels/cpu/compiling.ipynb
              - internals/kernels/cpu/convolve.ipynb
              - internals/kernels/cpu/delta.ipynb
              - internals/kernels/cpu/kernel.ipynb
              - internals/kernels/cpu/int8_cache.ipynb
              - internals/kernels/cpu/kv_cache.ipynb
              - internals/kernels/cpu/layout.ipynb
              - internals/kernels/cpu/lookup.ipynb
              - internals/kernels/cpu/multiply.ipynb
              - internals/kernels/cpu/plan.ipynb
              - internals/kernels/cpu/pointwise.ipynb
              - internals/kernels/cpu/processors.ipynb
              - internals/kernels/cpu/program.ipynb
              - internals/kernels/cpu/recurrence.ipynb
              - internals/kernels/cpu/rotation.ipynb
              - internals/kernels/cpu/routing.ipynb
              - internals/kernels/cpu/strips.ipynb
              - internals/kernels/cpu/tile.ipynb
              - internals/kernels/cpu/unpacking.ipynb
          - section: "kernels.gpu"
            contents:
              - internals/kernels/gpu/configurations.ipynb
              - internals/kernels/gpu/decode.ipynb
              - internals/kernels/gpu/kernel.ipynb
              - internals/kernels/gpu/launch.ipynb
              - internals/kernels/gpu/layout.ipynb
              - internals/kernels/gpu/product.ipynb
              - internals/kernels/gpu/quantizing.ipynb
              - internals/kernels/gpu/transform.ipynb
              - internals/kernels/gpu/vector.ipynb
          - section: "measure"
            contents:
              - internals/measure/inputs.ipynb
              - internals/measure/compare.ipynb
              - internals/measure/plots.ipynb
              - internals/measure/results.ipynb
              - internals/measure/style.ipynb
              - internals/measure/text.ipynb
              - internals/measure/timing.ipynb
          - section: "layers"
            contents:
              - internals/layers/base.ipynb
              - internals/layers/composite.ipynb
              - internals/layers/convolution.ipynb
              - internals/layers/embedding.ipynb
              - internals/layers/experts.ipynb
              - internals/layers/00_codebook.ipynb
              - internals/layers/given.ipynb
              - internals/layers/linear.ipynb
              - internals/layers/multihead.ipynb
              - internals/layers/packed.ipynb
              - internals/layers/recurrent.ipynb
              - internals/layers/sparse.ipynb
          - section: "models"
            contents:
              - internals/models/architecture.ipynb
              - internals/models/families.ipynb
              - internals/models/encoders.ipynb
              - internals/models/interpreter.ipynb
              - internals/models/probe.ipynb
              - internals/models/kinds.ipynb
              - internals/models/plan.ipynb
              - internals/models/apply.ipynb
              - internals/models/readers.ipynb
              - internals/models/report.ipynb
              - internals/models/shapes.ipynb
              - internals/models/torch_layers.ipynb
              - internals/models/modes.ipynb
              - internals/models/wrappers.ipynb
          - section: "engine"
            contents:
              - internals/engine/generate.ipynb
              - internals/engine/chat.ipynb
              - internals/engine/request.ipynb
              - internals/engine/sampling.ipynb
              - internals/engine/grammar.ipynb
              - internals/engine/text.ipynb
              - internals/engine/scheduler.ipynb
              - internals/engine/drafts.ipynb
              - internals/engine/runner.ipynb
              - internals/engine/fused.ipynb
              - internals/engine/encoder.ipynb
              - internals/engine/blocks.ipynb
              - internals/engine/pool.ipynb
              - internals/engine/obstacles.ipynb
              - internals/engine/snapshot.ipynb
              - internals/engine/writer.ipynb
              - internals/engine/rarer_parts.ipynb
              - internals/engine/row_inputs.ipynb
              - internals/engine/every_family.ipynb
              - internals/engine/lifecycle.ipynb
          - section: "calibration"
            contents:
              - internals/calibration/meeting_a_budget.ipynb
              - internals/calibration/sensitivity.ipynb
              - internals/calibration/calibrate.ipynb
              - internals/calibration/taps.ipynb
          - section: "storage"
            contents:
              - internals/storage/companions.ipynb
              - internals/storage/folder.ipynb
              - internals/storage/hub.ipynb
              - internals/storage/manifest.ipynb
              - internals/storage/restore.ipynb
              - internals/storage/shards.ipynb
              - internals/storage/skeleton.ipynb
              - internals/storage/source.ipynb
          - section: "exchange"
            contents:
              - internals/exchange/foreign.ipynb
              - internals/exchange/gguf_blocks.ipynb
              - internals/exchange/gguf_config.ipynb
              - internals/exchange/gguf_reading.ipynb
              - internals/exchange/gptq_reading.ipynb
              - internals/exchange/compressed_reading.ipynb
              - internals/exchange/bitsandbytes_reading.ipynb
              - internals/exchange/mlx_reading.ipynb
              - internals/exchange/opening.ipynb
              - internals/exchange/export_choices.ipynb
              - internals/exchange/folding.ipynb
              - internals/exchange/gguf_file.ipynb
              - internals/exchange/gguf_vocabulary.ipynb
              - internals/exchange/gptq_writing.ipynb
          - section: "hf"
            contents:
              - internals/hf/access.ipynb
              - internals/hf/forward.ipynb
              - internals/hf/one_sequence.ipynb
              - internals/hf/arguments.ipynb
              - internals/hf/encoding.ipynb
              - internals/hf/cache.ipynb
              - internals/hf/registration.ipynb
              - internals/hf/quantizer.ipynb
              - internals/hf/loading.ipynb
              - internals/hf/save_pretrained.ipynb
              - internals/hf/adapters.ipynb
              - internals/hf/merging.ipynb
              - internals/hf/dequantizing.ipynb
          - section: "pipeline"
            contents:
              - internals/pipeline/convert.ipynb
              - internals/pipeline/every_model.ipynb
              - internals/pipeline/every_route.ipynb
              - internals/pipeline/export.ipynb
              - internals/pipeline/published_configs.ipynb
              - internals/pipeline/interruptions.ipynb
              - internals/pipeline/real_readers.ipynb
              - internals/pipeline/save_load.ipynb
              - internals/pipeline/stream.ipynb
              - internals/pipeline/sweep.ipynb
              - internals/pipeline/trellis_models.ipynb
          - section: "server"
            contents:
              - internals/server/app.ipynb
              - internals/server/guard.ipynb
              - internals/server/bodies.ipynb
              - internals/server/writing.ipynb
              - internals/server/prompts.ipynb
              - internals/server/markup.ipynb
              - internals/server/batching.ipynb
              - internals/server/choices.ipynb
              - internals/server/pictures.ipynb
              - internals/server/replies.ipynb
              - internals/server/responses.ipynb
              - internals/server/embedding.ipynb
          - section: "bench"
            contents:
              - internals/bench/generate.ipynb
              - internals/bench/gpu.ipynb
              - internals/bench/layer.ipynb
              - internals/bench/rivals.ipynb
              - internals/bench/startup.ipynb
          - section: "testing"
            contents:
              - internals/testing/gpu_stand_in.ipynb
              - internals/testing/real.ipynb
              - internals/testing/gpu_interpreter.ipynb
              - internals/testing/tiny.ipynb
          - section: "cli"
            contents:
              - internals/cli/bench.ipynb
              - internals/cli/chat.ipynb
              - internals/cli/serve.ipynb
              - internals/cli/demo.ipynb
              - internals/cli/eval.ipynb
              - internals/cli/export.ipynb
              - internals/cli/generate.ipynb
              - internals/cli/info.ipynb
              - internals/cli/main.ipynb
              - internals/cli/module.ipynb
              - internals/cli/quantize.ipynb
          - internals/pickles.ipynb
      - contributing.ipynb
      - compatibility.ipynb
