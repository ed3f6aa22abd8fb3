/**
 * @generated SignedSource<<3778032da64d3bbbb7165c9741261bef>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type EditPersonDrawer_person$data = {
  readonly department: string | null | undefined;
  readonly id: string;
  readonly name: string;
  readonly " $fragmentSpreads": FragmentRefs<"Addresses_person">;
  readonly " $fragmentType": "EditPersonDrawer_person";
};
export type EditPersonDrawer_person$key = {
  readonly " $data"?: EditPersonDrawer_person$data;
  readonly " $fragmentSpreads": FragmentRefs<"EditPersonDrawer_person">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "EditPersonDrawer_person",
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
      "name": "name",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "department",
      "storageKey": null
    },
    {
      "args": null,
      "kind": "FragmentSpread",
      "name": "Addresses_person"
    }
  ],
  "type": "Person",
  "abstractKey": null
};

(node as any).hash = "cf9e4e0227a99e5232684e43322a7347";

export default node;
