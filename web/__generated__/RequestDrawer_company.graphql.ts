/**
 * @generated SignedSource<<7958ce187c9c3f8d8481f6561af8b6f3>>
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
  readonly uuid: string;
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
      "kind": "ScalarField",
      "name": "uuid",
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

(node as any).hash = "e6e7db08e074d80da85737d3a309faab";

export default node;
