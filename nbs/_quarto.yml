project:
  type: website
  output-dir: _docs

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
      - section: "Tutorials"
        contents:
          - tutorials/01_first_model.ipynb
          - tutorials/02_choosing_settings.ipynb
          - tutorials/03_your_own_module.ipynb
          - tutorials/04_lora.ipynb
          - tutorials/05_sharing.ipynb
          - tutorials/06_new_method.ipynb
      - section: "Benchmarks"
        contents:
          - benchmarks/index.ipynb
          - benchmarks/layer.ipynb
          - benchmarks/generate.ipynb
          - benchmarks/quality.ipynb
          - benchmarks/hqq.ipynb
          - benchmarks/gguf.ipynb
          - benchmarks/architectures.ipynb
          - benchmarks/stream.ipynb
      - section: "1. Storing weights"
        contents:
          - formats/packing.ipynb
          - formats/grids.ipynb
          - formats/hadamard.ipynb
          - formats/transform.ipynb
          - formats/codebook.ipynb
          - formats/spec.ipynb
          - formats/weight.ipynb
          - formats/checks.ipynb
      - section: "2. Choosing the codes"
        contents:
          - methods/symmetric.ipynb
          - methods/group.ipynb
          - methods/rtn.ipynb
          - methods/shrink.ipynb
          - methods/hqq_solver.ipynb
          - methods/hqq_numba.ipynb
          - methods/hqq.ipynb
          - methods/fit.ipynb
          - methods/rotated.ipynb
          - methods/moments.ipynb
          - methods/feedback.ipynb
          - methods/waves.ipynb
          - methods/codebook.ipynb
          - methods/quantize.ipynb
          - methods/options.ipynb
          - methods/registry.ipynb
          - methods/memory.ipynb
          - formats/dense.ipynb
      - section: "3. The CPU kernel"
        contents:
          - kernels/reference.ipynb
          - kernels/cpu/qigen.ipynb
          - kernels/cpu/vectors.ipynb
          - kernels/cpu/processors.ipynb
          - kernels/cpu/layout.ipynb
          - kernels/cpu/activations.ipynb
          - kernels/cpu/tile.ipynb
          - kernels/cpu/blocking.ipynb
          - kernels/cpu/multiply.ipynb
          - kernels/cpu/rotation.ipynb
          - kernels/cpu/lowrank.ipynb
          - kernels/cpu/lookup.ipynb
          - kernels/cpu/compiling.ipynb
          - kernels/cpu/program.ipynb
          - kernels/cpu/plan.ipynb
          - kernels/cpu/kernel.ipynb
          - kernels/cpu/bandwidth.ipynb
      - section: "4. The GPU kernel"
        contents:
          - kernels/gpu/launch.ipynb
          - kernels/gpu/layout.ipynb
          - kernels/gpu/decode.ipynb
          - kernels/gpu/vector.ipynb
          - kernels/gpu/tiles.ipynb
          - kernels/gpu/transform.ipynb
          - kernels/gpu/configurations.ipynb
          - kernels/gpu/kernel.ipynb
          - kernels/gpu/quantizing.ipynb
      - section: "5. Layers"
        contents:
          - kernels/dispatch.ipynb
          - kernels/ops.ipynb
          - layers/packed.ipynb
          - layers/base.ipynb
          - layers/linear.ipynb
          - layers/embedding.ipynb
          - layers/scaled_embedding.ipynb
          - layers/convolution.ipynb
          - layers/experts.ipynb
          - layers/given.ipynb
          - layers/codebook.ipynb
          - layers/int4.ipynb
          - layers/sparse.ipynb
      - section: "6. Whole models"
        contents:
          - models/convert.ipynb
          - models/plan.ipynb
          - models/kinds.ipynb
          - models/report.ipynb
          - models/taps.ipynb
          - models/effects.ipynb
          - models/sensitivity.ipynb
          - models/calibrate.ipynb
          - models/budget.ipynb
          - models/sweep.ipynb
          - models/adapters.ipynb
      - section: "7. Files"
        contents:
          - models/files.ipynb
          - models/manifest.ipynb
          - models/shards.ipynb
          - models/folder.ipynb
          - models/restore.ipynb
          - models/card.ipynb
          - models/hub.ipynb
          - models/quantizer.ipynb
          - models/registration.ipynb
          - models/source.ipynb
          - models/stream.ipynb
      - section: "8. GGUF, GPTQ and AWQ"
        contents:
          - models/exchange.ipynb
          - models/folding.ipynb
          - models/gguf_blocks.ipynb
          - models/gguf_file.ipynb
          - models/gguf_vocabulary.ipynb
          - models/gptq_reading.ipynb
          - models/gptq_writing.ipynb
      - section: "9. Generating text"
        contents:
          - decoder/generate.ipynb
          - decoder/chat.ipynb
          - decoder/sampling.ipynb
          - decoder/pointwise.ipynb
          - decoder/cache.ipynb
          - decoder/attention.ipynb
          - decoder/blocks.ipynb
          - decoder/fused.ipynb
          - decoder/support.ipynb
      - section: "10. Measuring"
        contents:
          - measure/compare.ipynb
          - measure/text.ipynb
          - measure/timing.ipynb
          - measure/plots.ipynb
          - measure/style.ipynb
          - measure/diagrams.ipynb
          - measure/results.ipynb
      - section: "Commands"
        contents:
          - cli/main.ipynb
          - cli/demo.ipynb
          - cli/quantize.ipynb
          - cli/generate.ipynb
          - cli/chat.ipynb
          - cli/eval.ipynb
          - cli/info.ipynb
          - cli/export.ipynb
          - cli/bench.ipynb
          - cli/module.ipynb
      - section: "Benchmark code"
        contents:
          - cli/bench_architectures.ipynb
          - cli/bench_generate.ipynb
          - cli/bench_gguf.ipynb
          - cli/llama_cpp_rival.ipynb
          - cli/bench_gpu.ipynb
          - cli/bench_hqq.ipynb
          - cli/bench_layer.ipynb
          - cli/bench_quality.ipynb
          - cli/bench_stream.ipynb
          - cli/layer_rivals.ipynb
          - cli/quality_rivals.ipynb
          - cli/samples.ipynb
          - cli/startup.ipynb
          - cli/tasks.ipynb
      - section: "API"
        contents:
          - api.ipynb
          - reference/quantnb.qmd
          - reference/formats.qmd
          - reference/methods.qmd
          - reference/layers.qmd
          - reference/measure.qmd
          - reference/models.qmd
      - contributing.ipynb
      - compatibility.ipynb
