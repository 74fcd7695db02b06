name: chesstool
description: Check chess games (PGN) and positions (FEN), and annotate what is wrong.

inputs:
  args:
    description: What follows `chesstool`, split at spaces. With an empty value, the tool is only put on the PATH.
    default: validate --format github .

runs:
  using: composite
  steps:
    # hashFiles sees only the workspace, and the action's own files are outside it.
    - name: Name this version
      id: source
      shell: bash
      working-directory: ${{ github.action_path }}
      run: |
        hash=$(find Cargo.toml Cargo.lock src -type f | LC_ALL=C sort | git hash-object --stdin-paths | git hash-object --stdin)
        echo "hash=$hash" >> "$GITHUB_OUTPUT"
        # A binary that was built on a newer system may not run on an older one.
        echo "system=${ImageOS:-$(uname -r)}" >> "$GITHUB_OUTPUT"

    - name: Restore the binary
      id: cache
      uses: actions/cache/restore@v4
      with:
        path: ${{ runner.temp }}/chesstool
        key: chesstool-${{ runner.os }}-${{ steps.source.outputs.system }}-${{ runner.arch }}-${{ steps.source.outputs.hash }}

    - name: Build it
      if: steps.cache.outputs.cache-hit != 'true'
      shell: bash
      working-directory: ${{ github.action_path }}
      run: |
        version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
        rustup toolchain install "$version" --profile minimal --no-self-update
        cargo "+$version" install --locked --path . --root "$RUNNER_TEMP/chesstool"

    # At once, since a job that finds errors fails, and a failed job saves nothing at its end.
    - name: Save it
      if: steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v4
      with:
        path: ${{ runner.temp }}/chesstool
        key: ${{ steps.cache.outputs.cache-primary-key }}

    - name: Put it on the PATH
      shell: bash
      run: echo "$RUNNER_TEMP/chesstool/bin" >> "$GITHUB_PATH"

    - name: Run it
      if: inputs.args != ''
      shell: bash
      env:
        ARGS: ${{ inputs.args }}
      run: |
        read -r -d '' -a arguments <<< "$ARGS" || true
        chesstool "${arguments[@]}"
