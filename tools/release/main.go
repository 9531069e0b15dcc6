// Release builds an archive of paramcat for each system, with its manual, shell
// completions and licences. Run it from the repository's folder:
//
//	go run ./tools/release -version v1.0.0
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"strings"
)

func main() {
	log.SetFlags(0)
	version := flag.String("version", "devel", "what --version says")
	targets := flag.String("targets", "linux/amd64,linux/arm64,darwin/amd64,darwin/arm64,windows/amd64", "the systems, as GOOS/GOARCH")
	out := flag.String("out", "dist", "the `folder` for the archives")
	flag.Parse()
	if err := release(*version, strings.Split(*targets, ","), *out); err != nil {
		log.Fatal(err)
	}
}

func release(version string, targets []string, out string) error {
	if err := os.MkdirAll(out, 0o777); err != nil {
		return err
	}
	var sums bytes.Buffer
	for _, target := range targets {
		goos, goarch, _ := strings.Cut(target, "/")
		name, content, err := archive(version, goos, goarch)
		if err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
		if err := os.WriteFile(filepath.Join(out, name), content, 0o666); err != nil {
			return err
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(content), name)
		fmt.Println(filepath.Join(out, name))
	}
	return os.WriteFile(filepath.Join(out, "SHA256SUMS"), sums.Bytes(), 0o666)
}

func archive(version, goos, goarch string) (name string, content []byte, err error) {
	name = strings.Join([]string{"paramcat", version, goos, goarch}, "_")
	files, err := contents(name, version, goos, goarch)
	if err != nil {
		return "", nil, err
	}
	var out bytes.Buffer
	if goos == "windows" {
		name += ".zip"
		err = pack(zip.NewWriter(&out), files)
	} else {
		compressed := gzip.NewWriter(&out)
		name += ".tar.gz"
		err = errors.Join(pack(tar.NewWriter(compressed), files), compressed.Close())
	}
	return name, out.Bytes(), err
}

type archiver interface {
	AddFS(fs.FS) error
	Close() error
}

func pack(w archiver, files fs.FS) error { return errors.Join(w.AddFS(files), w.Close()) }
