version: 2
project_name: paramcat
dist: dist/archives

before:
  hooks:
    - go mod vendor -o dist/licenses # for the licence of each module
    - sh -ec 'mkdir -p dist/licenses/go dist/completions; cp "$(go env GOROOT)/LICENSE" dist/licenses/go'
    - sh -ec 'go run ./cmd/paramcat completion bash > dist/completions/paramcat.bash'
    - sh -ec 'go run ./cmd/paramcat completion zsh > dist/completions/_paramcat'
    - sh -ec 'go run ./cmd/paramcat completion fish > dist/completions/paramcat.fish'
    - sh -ec 'go run ./cmd/paramcat completion powershell > dist/completions/paramcat.ps1'

builds:
  - main: ./cmd/paramcat
    env: [CGO_ENABLED=0]
    flags: [-trimpath, -buildvcs=true]
    ldflags: [-s -w] # the go command records the tag as the version
    targets: [linux_amd64, linux_arm64, darwin_amd64, darwin_arm64, windows_amd64]

archives:
  - name_template: "paramcat_{{ .Tag }}_{{ .Os }}_{{ .Arch }}"
    wrap_in_directory: true
    format_overrides: [{goos: windows, formats: [zip]}]
    files:
      - LICENSE
      - "*.md"
      - docs/*.md
      - docs/*.png
      - {src: dist/completions/*, dst: completions}
      - {src: "dist/licenses/**/{LICENSE,COPYING}*", dst: licenses}

checksum:
  name_template: SHA256SUMS
