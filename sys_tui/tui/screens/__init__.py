"""The screens. They hold no rules: frames come down, and moves go up."""
