/**
 * @generated SignedSource<<213bc62d5a9806635819e6e6d07f128f>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type DataAccessPanel_company$data = {
  readonly id: string;
  readonly isMaster: boolean;
  readonly organisation: {
    readonly name: string;
  } | null | undefined;
  readonly sharesDataWithOrganisation: boolean;
  readonly uuid: string;
  readonly " $fragmentType": "DataAccessPanel_company";
};
export type DataAccessPanel_company$key = {
  readonly " $data"?: DataAccessPanel_company$data;
  readonly " $fragmentSpreads": FragmentRefs<"DataAccessPanel_company">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "DataAccessPanel_company",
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
      "kind": "ScalarField",
      "name": "isMaster",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "sharesDataWithOrganisation",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "Organisation",
      "kind": "LinkedField",
      "name": "organisation",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "name",
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "Company",
  "abstractKey": null
};

(node as any).hash = "1f44b02377b394765e5cd4591dbb5a73";

export default node;
