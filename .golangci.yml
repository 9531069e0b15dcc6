version: "2"

linters:
  default: standard
  enable:
    - copyloopvar
    - dupl
    - errorlint
    - exhaustive
    - gocognit
    - gocritic
    - intrange
    - modernize
    - nilerr
    - noctx
    - nolintlint
    - predeclared
    - revive
    - thelper
    - unconvert
    - unparam
    - usetesting
    - wastedassign
  settings:
    errcheck:
      exclude-functions:
        - (*os.File).Close # where a write could be lost, it is checked
    exhaustive:
      default-signifies-exhaustive: true
    gocognit:
      min-complexity: 30
  exclusions:
    rules:
      # These packages are copied into programs that build with Go 1.21.
      - path: internal/runtime/\w+/
        linters: [intrange, modernize]
      # Only the generated half calls some of their functions.
      - path: internal/runtime/(parser|bridge)/
        linters: [unused, unparam]

formatters:
  enable:
    - gofmt
    - goimports
  settings:
    goimports:
      local-prefixes: [github.com/paramcat/paramcat]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
