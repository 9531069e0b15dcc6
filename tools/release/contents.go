package main

import (
	"context"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
	"testing/fstest"
	"time"
)

const mainPackage = "./cmd/paramcat"

type bundle struct {
	folder string
	files  fstest.MapFS
}

func contents(folder, version, goos, goarch string) fs.FS {
	scratch, err := os.MkdirTemp("", "paramcat-release")
	check(err)
	b := &bundle{folder: folder, files: fstest.MapFS{}}
	target := []string{"GOOS=" + goos, "GOARCH=" + goarch, "CGO_ENABLED=0"}
	goCommand(target, "build", "-trimpath", "-ldflags", "-s -w -X main.release="+version, "-o", scratch, mainPackage)
	b.copy(".", 0o755, scratch, "paramcat*")
	b.copy(".", 0o644, ".", "LICENSE", "*.md")
	b.copy("docs", 0o644, "docs", "*.md", "*.png")
	for shell, name := range map[string]string{"bash": "paramcat.bash", "zsh": "_paramcat", "fish": "paramcat.fish", "powershell": "paramcat.ps1"} {
		b.add("completions/"+name, 0o644, goCommand(nil, "run", mainPackage, "completion", shell))
	}
	modules := goCommand(target, "list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}", mainPackage)
	for line := range strings.Lines(string(modules) + "go " + string(goCommand(nil, "env", "GOROOT"))) {
		module, dir, _ := strings.Cut(strings.TrimSpace(line), " ")
		b.copy("licenses/"+module, 0o644, dir, "LICENSE*", "COPYING*")
	}
	check(os.RemoveAll(scratch))
	return b.files
}

func goCommand(env []string, args ...string) []byte {
	cmd := exec.CommandContext(context.Background(), "go", args...)
	cmd.Env = append(os.Environ(), env...)
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	check(err)
	return out
}

func (b *bundle) add(name string, mode fs.FileMode, content []byte) {
	name = path.Join(b.folder, name)
	b.files[name] = &fstest.MapFile{Data: content, Mode: mode, ModTime: time.Now()}
	for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
		b.files[dir] = &fstest.MapFile{Mode: fs.ModeDir | 0o755, ModTime: time.Now()}
	}
}

func (b *bundle) copy(to string, mode fs.FileMode, from string, patterns ...string) {
	for _, pattern := range patterns {
		names, _ := fs.Glob(os.DirFS(from), pattern) // the patterns are constants
		for _, name := range names {
			content, err := os.ReadFile(filepath.Join(from, name))
			check(err)
			b.add(path.Join(to, name), mode, content)
		}
	}
}
