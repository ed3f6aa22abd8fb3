/**
 * @generated SignedSource<<b5180da4d05ce8e4de7b1df5e7183fcb>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type CompanyDrawerArchiveMutation$variables = {
  id: string;
};
export type CompanyDrawerArchiveMutation$data = {
  readonly companyArchive: {
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type CompanyDrawerArchiveMutation = {
  response: CompanyDrawerArchiveMutation$data;
  variables: CompanyDrawerArchiveMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "id"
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
            "name": "id",
            "variableName": "id"
          }
        ],
        "kind": "ObjectValue",
        "name": "input"
      }
    ],
    "concreteType": "CompanyArchivePayload",
    "kind": "LinkedField",
    "name": "companyArchive",
    "plural": false,
    "selections": [
      {
        "alias": null,
        "args": null,
        "concreteType": "UserError",
        "kind": "LinkedField",
        "name": "userErrors",
        "plural": true,
        "selections": [
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "message",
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
    "name": "CompanyDrawerArchiveMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "CompanyDrawerArchiveMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "a50f91ff15dc68372e37cfda5da64b53",
    "id": null,
    "metadata": {},
    "name": "CompanyDrawerArchiveMutation",
    "operationKind": "mutation",
    "text": "mutation CompanyDrawerArchiveMutation(\n  $id: ID!\n) {\n  companyArchive(input: {id: $id}) {\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "397e7ef34e724636dd819a95f9256f3b";

export default node;
