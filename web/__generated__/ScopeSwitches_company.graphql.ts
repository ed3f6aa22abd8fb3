/**
 * @generated SignedSource<<56fd4686d4d4930a14ece035f4624710>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type ScopeSwitches_company$data = {
  readonly id: string;
  readonly peopleScope: {
    readonly isAutoScopeOn: boolean;
    readonly isStrict: boolean;
  } | null | undefined;
  readonly " $fragmentType": "ScopeSwitches_company";
};
export type ScopeSwitches_company$key = {
  readonly " $data"?: ScopeSwitches_company$data;
  readonly " $fragmentSpreads": FragmentRefs<"ScopeSwitches_company">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "ScopeSwitches_company",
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
      "concreteType": "PeopleScope",
      "kind": "LinkedField",
      "name": "peopleScope",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "isAutoScopeOn",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "isStrict",
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "Company",
  "abstractKey": null
};

(node as any).hash = "d19c8d581e30631e0dfd5037e99a6238";

export default node;
