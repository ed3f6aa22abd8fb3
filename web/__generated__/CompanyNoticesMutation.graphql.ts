/**
 * @generated SignedSource<<3b3b5d7b3dc70924df4799be206c52e1>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type FirstAdminInviteInput = {
  companyId: string;
  email: string;
  firstName: string;
  lastName: string;
};
export type CompanyNoticesMutation$variables = {
  input: FirstAdminInviteInput;
};
export type CompanyNoticesMutation$data = {
  readonly firstAdminInvite: {
    readonly delivery: {
      readonly isMailed: boolean;
      readonly link: string | null | undefined;
    } | null | undefined;
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type CompanyNoticesMutation = {
  response: CompanyNoticesMutation$data;
  variables: CompanyNoticesMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "input"
  }
],
v1 = [
  {
    "alias": null,
    "args": [
      {
        "kind": "Variable",
        "name": "input",
        "variableName": "input"
      }
    ],
    "concreteType": "UserInvitePayload",
    "kind": "LinkedField",
    "name": "firstAdminInvite",
    "plural": false,
    "selections": [
      {
        "alias": null,
        "args": null,
        "concreteType": "LinkDelivery",
        "kind": "LinkedField",
        "name": "delivery",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "isMailed",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "link",
            "storageKey": null
          }
        ],
        "storageKey": null
      },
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
            "name": "field",
            "storageKey": null
          },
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
    "name": "CompanyNoticesMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "CompanyNoticesMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "200bc817f8cdcbf133313ee65eef9b65",
    "id": null,
    "metadata": {},
    "name": "CompanyNoticesMutation",
    "operationKind": "mutation",
    "text": "mutation CompanyNoticesMutation(\n  $input: FirstAdminInviteInput!\n) {\n  firstAdminInvite(input: $input) {\n    delivery {\n      isMailed\n      link\n    }\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "cf179b8c95cb991ff2791a6403a37096";

export default node;
