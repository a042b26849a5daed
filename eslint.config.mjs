import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';

const markup = ['innerHTML', 'outerHTML', 'insertAdjacentHTML'];

export default typescript.config(
  { ignores: ['**/generated', '**/out'] },
  js.configs.recommended,
  {
    files: ['**/*.ts'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  {
    files: ['apps/viewer/page/**/*.ts'],
    rules: {
      'no-restricted-properties': [
        'error',
        ...markup.map((property) => ({
          property,
          message: 'Names and lines come from files: show them as text.',
        })),
      ],
    },
  },
  { files: ['**/tests/**'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
);
