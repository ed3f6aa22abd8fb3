/**
 * @generated SignedSource<<7f95df78d3e32bcc31cf7d5671356d8d>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type PersonName_person$data = {
  readonly emails: ReadonlyArray<{
    readonly address: string;
  }>;
  readonly imageUrl: string | null | undefined;
  readonly isVip: boolean;
  readonly name: string;
  readonly withheldEmailCount: number;
  readonly " $fragmentType": "PersonName_person";
};
export type PersonName_person$key = {
  readonly " $data"?: PersonName_person$data;
  readonly " $fragmentSpreads": FragmentRefs<"PersonName_person">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "PersonName_person",
  "selections": [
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
      "name": "imageUrl",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "isVip",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "withheldEmailCount",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "EmailAddress",
      "kind": "LinkedField",
      "name": "emails",
      "plural": true,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "address",
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "Person",
  "abstractKey": null
};

(node as any).hash = "046b15e7b7f6ba85059b7407f6ccfa9f";

export default node;
