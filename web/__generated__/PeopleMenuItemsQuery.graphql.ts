/**
 * @generated SignedSource<<05cad0b9dc8120a4d5ef2af5b3ba4516>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type PeopleMenuItemsQuery$variables = {
  companyUuid?: string | null | undefined;
};
export type PeopleMenuItemsQuery$data = {
  readonly users: {
    readonly nodes: ReadonlyArray<{
      readonly id: string;
      readonly name: string;
      readonly uuid: string;
    }>;
  } | null | undefined;
};
export type PeopleMenuItemsQuery = {
  response: PeopleMenuItemsQuery$data;
  variables: PeopleMenuItemsQuery$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "companyUuid"
  }
],
v1 = [
  {
    "alias": null,
    "args": [
      {
        "fields": [
          {
            "kind": "Variable",
            "name": "assignableIn",
            "variableName": "companyUuid"
          }
        ],
        "kind": "ObjectValue",
        "name": "filter"
      },
      {
        "kind": "Literal",
        "name": "first",
        "value": 999
      }
    ],
    "concreteType": "UserConnection",
    "kind": "LinkedField",
    "name": "users",
    "plural": false,
    "selections": [
      {
        "alias": null,
        "args": null,
        "concreteType": "User",
        "kind": "LinkedField",
        "name": "nodes",
        "plural": true,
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
            "name": "name",
            "storageKey": null
          }
        ],
        "storageKey": null
      }
    ],
    "storageKey": null
  }
];
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "PeopleMenuItemsQuery",
    "selections": (v1/*:: as any*/),
    "type": "Query",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "PeopleMenuItemsQuery",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "201bb95e6c4b4e3d99320349cbdf6004",
    "id": null,
    "metadata": {},
    "name": "PeopleMenuItemsQuery",
    "operationKind": "query",
    "text": "query PeopleMenuItemsQuery(\n  $companyUuid: UUID\n) {\n  users(first: 999, filter: {assignableIn: $companyUuid}) {\n    nodes {\n      id\n      uuid\n      name\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "b67bdfc4186bbcc187f7ea13e2bfce29";

export default node;
