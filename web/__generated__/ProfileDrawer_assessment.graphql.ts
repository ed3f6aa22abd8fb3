/**
 * @generated SignedSource<<c548f7669b2480c0f06eecb329f7950d>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type ProfileDrawer_assessment$data = {
  readonly domain: string;
  readonly employeeCount: number | null | undefined;
  readonly id: string;
  readonly location: string | null | undefined;
  readonly name: string | null | undefined;
  readonly sector: string | null | undefined;
  readonly " $fragmentType": "ProfileDrawer_assessment";
};
export type ProfileDrawer_assessment$key = {
  readonly " $data"?: ProfileDrawer_assessment$data;
  readonly " $fragmentSpreads": FragmentRefs<"ProfileDrawer_assessment">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "ProfileDrawer_assessment",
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
      "name": "domain",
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
      "name": "sector",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "employeeCount",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "location",
      "storageKey": null
    }
  ],
  "type": "SupplierAssessment",
  "abstractKey": null
};

(node as any).hash = "ccd411f918f391c12e2ecb56264cb511";

export default node;
