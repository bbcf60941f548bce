name: Page

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency: page

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: rustup toolchain install && rustup target add wasm32-unknown-unknown
      - run: cargo xtask web
        env:
          LOCKSTEP_DOWNLOAD: ${{ vars.LOCKSTEP_DOWNLOAD }}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: target/page

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
