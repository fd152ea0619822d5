import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["output/", ".venv/"] },
  {
    // Classic scripts, as a browser loads no modules from disk. Each names what it takes from the others.
    files: ["pipeline/**/*.js", "tests/*.js"],
    languageOptions: { sourceType: "script", ecmaVersion: 2022, globals: globals.browser },
    rules: {
      ...js.configs.recommended.rules,
      eqeqeq: "error",
      "prefer-const": "error",
      strict: ["error", "global"],
      "max-len": ["error", 120],
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "A user's text must stay text.",
        })),
      ],
    },
  },
  {
    // The editor is always served, so it can have modules.
    files: ["pipeline/puzzlemill/editor/**/*.js"],
    languageOptions: { sourceType: "module" },
    rules: { strict: "off" },
  },
];
