# The system packages that the tests need. Sourced by .ci/run.

# Debian keeps the server's programs off PATH.
postgres_programs() {
  local initdb
  initdb=$(compgen -G '/usr/lib/postgresql/*/bin/initdb' | sort -V | tail -n 1) ||
    initdb=$(command -v initdb) || return 1
  dirname "$initdb"
}

has_chromium() {
  node --input-type=module --eval "
    import { findChromium } from './scripts/find-chromium.js';
    process.exitCode = findChromium(process.env) ? 0 : 1;"
}

# Debian keeps servers off an ordinary user's PATH.
has_program() {
  PATH=$PATH:/usr/sbin command -v "$1" >/dev/null
}

install_missing_packages() {
  local missing=() as_root=(env DEBIAN_FRONTEND=noninteractive)
  postgres_programs >/dev/null || missing+=(postgresql)
  has_chromium || missing+=(chromium)
  has_program nsd || missing+=(nsd)
  has_program nginx || missing+=(nginx-light)
  has_program nmap || missing+=(nmap)
  has_program openssl || missing+=(openssl)
  has_program pdftotext || missing+=(poppler-utils)
  has_program curl || missing+=(curl)
  ((${#missing[@]} > 0)) || return 0

  ((EUID == 0)) || as_root=(sudo --non-interactive "${as_root[@]}")
  if ! { "${as_root[@]}" apt-get update -qq &&
    "${as_root[@]}" apt-get install -qq --no-install-recommends "${missing[@]}"; }; then
    echo "Cannot install what the tests need. Run: sudo apt-get install ${missing[*]}" >&2
    return 1
  fi
  # It makes the browser tests quicker, and Ubuntu does not have it.
  if [[ " ${missing[*]} " == *' chromium '* ]]; then
    "${as_root[@]}" apt-get install -qq --no-install-recommends chromium-headless-shell || true
  fi
}

# Debian has no SeaweedFS. The tests look on PATH, and then here.
install_seaweedfs() {
  local prefix=$PWD/.cache/seaweedfs
  if has_program weed || [[ -x $prefix/bin/weed ]]; then return 0; fi
  if ! command -v micromamba >/dev/null; then
    echo "The S3 tests need SeaweedFS. Put its weed program on PATH, or install micromamba, which fetches it from conda-forge." >&2
    return 1
  fi
  if ! micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge seaweedfs; then
    echo "micromamba could not install SeaweedFS. Put its weed program on PATH, or try again." >&2
    return 1
  fi
}
