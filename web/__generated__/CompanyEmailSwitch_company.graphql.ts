/**
 * @generated SignedSource<<bed51d7c913c35b07963d230215dc0e9>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type CompanyEmailSwitch_company$data = {
  readonly emailNotifications: {
    readonly canChange: boolean;
    readonly isEnabled: boolean;
  } | null | undefined;
  readonly id: string;
  readonly name: string;
  readonly " $fragmentType": "CompanyEmailSwitch_company";
};
export type CompanyEmailSwitch_company$key = {
  readonly " $data"?: CompanyEmailSwitch_company$data;
  readonly " $fragmentSpreads": FragmentRefs<"CompanyEmailSwitch_company">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "CompanyEmailSwitch_company",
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
      "concreteType": "EmailNotifications",
      "kind": "LinkedField",
      "name": "emailNotifications",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "isEnabled",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "canChange",
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "Company",
  "abstractKey": null
};

(node as any).hash = "0102c3f1f14598ba9a8e886c1ac84fa7";

export default node;
