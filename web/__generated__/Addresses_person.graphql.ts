/**
 * @generated SignedSource<<f3bb4cbd9cf1bed382d194499eec8672>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type Addresses_person$data = {
  readonly emails: ReadonlyArray<{
    readonly address: string;
    readonly id: string;
    readonly isPrivate: boolean;
    readonly isWork: boolean;
  }>;
  readonly id: string;
  readonly withheldEmailCount: number;
  readonly " $fragmentType": "Addresses_person";
};
export type Addresses_person$key = {
  readonly " $data"?: Addresses_person$data;
  readonly " $fragmentSpreads": FragmentRefs<"Addresses_person">;
};

const node: ReaderFragment = (function(){
var v0 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "id",
  "storageKey": null
};
return {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "Addresses_person",
  "selections": [
    (v0/*:: as any*/),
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
        (v0/*:: as any*/),
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "address",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "isWork",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "isPrivate",
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "Person",
  "abstractKey": null
};
})();

(node as any).hash = "346357cf8a8e385b07818d4df933b5fb";

export default node;
