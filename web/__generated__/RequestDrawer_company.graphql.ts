/**
 * @generated SignedSource<<7603a9d4359a217cc9a3e9e6ad302dac>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type RequestDrawer_company$data = {
  readonly id: string;
  readonly takedownCredits: {
    readonly isLicensed: boolean;
    readonly remaining: number | null | undefined;
  } | null | undefined;
  readonly " $fragmentType": "RequestDrawer_company";
};
export type RequestDrawer_company$key = {
  readonly " $data"?: RequestDrawer_company$data;
  readonly " $fragmentSpreads": FragmentRefs<"RequestDrawer_company">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "RequestDrawer_company",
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
      "concreteType": "TakedownCredits",
      "kind": "LinkedField",
      "name": "takedownCredits",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "remaining",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "isLicensed",
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "Company",
  "abstractKey": null
};

(node as any).hash = "886d2baba4f25f69dba8b3e04cd1abbb";

export default node;
