/**
 * @generated SignedSource<<d7e8cabed854410e90cc50efaafc4a16>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type SetupProgress_company$data = {
  readonly scopeProfile: {
    readonly steps: ReadonlyArray<{
      readonly isDone: boolean;
    }>;
  } | null | undefined;
  readonly " $fragmentType": "SetupProgress_company";
};
export type SetupProgress_company$key = {
  readonly " $data"?: SetupProgress_company$data;
  readonly " $fragmentSpreads": FragmentRefs<"SetupProgress_company">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "SetupProgress_company",
  "selections": [
    {
      "alias": null,
      "args": null,
      "concreteType": "ScopeProfile",
      "kind": "LinkedField",
      "name": "scopeProfile",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "concreteType": "ScopeStep",
          "kind": "LinkedField",
          "name": "steps",
          "plural": true,
          "selections": [
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "isDone",
              "storageKey": null
            }
          ],
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "Company",
  "abstractKey": null
};

(node as any).hash = "bc0c103a39369e202451ed2c9ce758b5";

export default node;
