/**
 * @generated SignedSource<<97efbefdce877ca95a8116cdf4cfe47a>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type ThemeImages_organisation$data = {
  readonly id: string;
  readonly theme: {
    readonly badge: string | null | undefined;
    readonly logoDark: string | null | undefined;
    readonly logoLight: string | null | undefined;
    readonly reportCover: string | null | undefined;
  };
  readonly uuid: string;
  readonly " $fragmentType": "ThemeImages_organisation";
};
export type ThemeImages_organisation$key = {
  readonly " $data"?: ThemeImages_organisation$data;
  readonly " $fragmentSpreads": FragmentRefs<"ThemeImages_organisation">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "ThemeImages_organisation",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "id",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "uuid",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "Theme",
      "kind": "LinkedField",
      "name": "theme",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "logoDark",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "logoLight",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "badge",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "reportCover",
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "Organisation",
  "abstractKey": null
};

(node as any).hash = "ece4e7363063267f3c5723f162a065e3";

export default node;
