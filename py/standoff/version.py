"""The release. A game can require it as any dependency is required."""

VERSION = "0.2.0"
