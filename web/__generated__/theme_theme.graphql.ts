/**
 * @generated SignedSource<<11e214cd9441b71451d4804d59cc0bea>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderInlineDataFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type theme_theme$data = {
  readonly badge: string | null | undefined;
  readonly logoDark: string | null | undefined;
  readonly logoLight: string | null | undefined;
  readonly primary: {
    readonly dark: {
      readonly contrast: string;
      readonly solid: string;
      readonly text: string;
    };
    readonly light: {
      readonly contrast: string;
      readonly solid: string;
      readonly text: string;
    };
  } | null | undefined;
  readonly secondary: {
    readonly dark: {
      readonly contrast: string;
      readonly solid: string;
      readonly text: string;
    };
    readonly light: {
      readonly contrast: string;
      readonly solid: string;
      readonly text: string;
    };
  } | null | undefined;
  readonly " $fragmentType": "theme_theme";
};
export type theme_theme$key = {
  readonly " $data"?: theme_theme$data;
  readonly " $fragmentSpreads": FragmentRefs<"theme_theme">;
};

const node: ReaderInlineDataFragment = {
  "kind": "InlineDataFragment",
  "name": "theme_theme"
};

(node as any).hash = "6408ced2ebd273ee0d2af3cdae3a852c";

export default node;
