/**
 * @generated SignedSource<<5aef50a9ea5f421731ecf8f98b0ffa41>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type FeedKey = "ATTACK" | "CVE_LIST" | "EPSS" | "HIBP_BREACHES" | "KEV" | "MISP" | "NVD" | "RANSOMWARE_LIVE" | "THREATFOX" | "URLHAUS";
export type IndicatorFilter = {
  feeds?: ReadonlyArray<FeedKey> | null | undefined;
  groupUuid?: string | null | undefined;
  kinds?: ReadonlyArray<string> | null | undefined;
  malwareUuid?: string | null | undefined;
  search?: string | null | undefined;
};
export type IndicatorsScreenQuery$variables = {
  companyUuid?: string | null | undefined;
  filter?: IndicatorFilter | null | undefined;
  first?: number | null | undefined;
  linked: string;
  ofGroup: boolean;
  ofMalware: boolean;
  organisationUuid?: string | null | undefined;
  page?: number | null | undefined;
  withWorkspace: boolean;
};
export type IndicatorsScreenQuery$data = {
  readonly indicatorSummary: {
    readonly byDay: ReadonlyArray<{
      readonly count: number;
      readonly label: string;
    }>;
    readonly families: ReadonlyArray<{
      readonly count: number;
      readonly label: string;
      readonly subjectUuid: string | null | undefined;
    }>;
  } | null | undefined;
  readonly indicators: {
    readonly nodes: ReadonlyArray<{
      readonly isDemo: boolean;
      readonly " $fragmentSpreads": FragmentRefs<"IndicatorTable_indicators">;
    }>;
    readonly pageInfo: {
      readonly currentPage: number;
      readonly lastPage: number;
    };
    readonly totalCount: number;
  } | null | undefined;
  readonly malware?: {
    readonly name: string;
  } | null | undefined;
  readonly threatGroup?: {
    readonly name: string;
  } | null | undefined;
  readonly workspace_query?: {
    readonly " $fragmentSpreads": FragmentRefs<"workspace_query">;
  } | null | undefined;
  readonly " $fragmentSpreads": FragmentRefs<"useFeeds_query">;
};
export type IndicatorsScreenQuery = {
  response: IndicatorsScreenQuery$data;
  variables: IndicatorsScreenQuery$variables;
};

const node: ConcreteRequest = (function(){
var v0 = {
  "defaultValue": null,
  "kind": "LocalArgument",
  "name": "companyUuid"
},
v1 = {
  "defaultValue": null,
  "kind": "LocalArgument",
  "name": "filter"
},
v2 = {
  "defaultValue": null,
  "kind": "LocalArgument",
  "name": "first"
},
v3 = {
  "defaultValue": null,
  "kind": "LocalArgument",
  "name": "linked"
},
v4 = {
  "defaultValue": null,
  "kind": "LocalArgument",
  "name": "ofGroup"
},
v5 = {
  "defaultValue": null,
  "kind": "LocalArgument",
  "name": "ofMalware"
},
v6 = {
  "defaultValue": null,
  "kind": "LocalArgument",
  "name": "organisationUuid"
},
v7 = {
  "defaultValue": null,
  "kind": "LocalArgument",
  "name": "page"
},
v8 = {
  "defaultValue": null,
  "kind": "LocalArgument",
  "name": "withWorkspace"
},
v9 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "label",
  "storageKey": null
},
v10 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "count",
  "storageKey": null
},
v11 = {
  "alias": null,
  "args": null,
  "concreteType": "IndicatorSummary",
  "kind": "LinkedField",
  "name": "indicatorSummary",
  "plural": false,
  "selections": [
    {
      "alias": null,
      "args": null,
      "concreteType": "Tally",
      "kind": "LinkedField",
      "name": "byDay",
      "plural": true,
      "selections": [
        (v9/*:: as any*/),
        (v10/*:: as any*/)
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "Tally",
      "kind": "LinkedField",
      "name": "families",
      "plural": true,
      "selections": [
        (v9/*:: as any*/),
        (v10/*:: as any*/),
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "subjectUuid",
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "storageKey": null
},
v12 = [
  {
    "kind": "Variable",
    "name": "uuid",
    "variableName": "linked"
  }
],
v13 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "name",
  "storageKey": null
},
v14 = [
  (v13/*:: as any*/)
],
v15 = [
  {
    "kind": "Variable",
    "name": "filter",
    "variableName": "filter"
  },
  {
    "kind": "Variable",
    "name": "first",
    "variableName": "first"
  },
  {
    "kind": "Variable",
    "name": "page",
    "variableName": "page"
  }
],
v16 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "totalCount",
  "storageKey": null
},
v17 = {
  "alias": null,
  "args": null,
  "concreteType": "PageInfo",
  "kind": "LinkedField",
  "name": "pageInfo",
  "plural": false,
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "currentPage",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "lastPage",
      "storageKey": null
    }
  ],
  "storageKey": null
},
v18 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "isDemo",
  "storageKey": null
},
v19 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "id",
  "storageKey": null
},
v20 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "uuid",
  "storageKey": null
},
v21 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "isMaster",
  "storageKey": null
},
v22 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "hasPendingTerms",
  "storageKey": null
},
v23 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "tier",
  "storageKey": null
},
v24 = [
  {
    "alias": null,
    "args": null,
    "kind": "ScalarField",
    "name": "solid",
    "storageKey": null
  },
  {
    "alias": null,
    "args": null,
    "kind": "ScalarField",
    "name": "contrast",
    "storageKey": null
  },
  {
    "alias": null,
    "args": null,
    "kind": "ScalarField",
    "name": "text",
    "storageKey": null
  }
],
v25 = [
  {
    "alias": null,
    "args": null,
    "concreteType": "Shades",
    "kind": "LinkedField",
    "name": "light",
    "plural": false,
    "selections": (v24/*:: as any*/),
    "storageKey": null
  },
  {
    "alias": null,
    "args": null,
    "concreteType": "Shades",
    "kind": "LinkedField",
    "name": "dark",
    "plural": false,
    "selections": (v24/*:: as any*/),
    "storageKey": null
  }
],
v26 = {
  "alias": null,
  "args": null,
  "concreteType": "Organisation",
  "kind": "LinkedField",
  "name": "organisation",
  "plural": false,
  "selections": [
    (v13/*:: as any*/),
    {
      "alias": null,
      "args": null,
      "concreteType": "Theme",
      "kind": "LinkedField",
      "name": "theme",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "concreteType": "BrandColour",
          "kind": "LinkedField",
          "name": "primary",
          "plural": false,
          "selections": (v25/*:: as any*/),
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "concreteType": "BrandColour",
          "kind": "LinkedField",
          "name": "secondary",
          "plural": false,
          "selections": (v25/*:: as any*/),
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "logoDark",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "logoLight",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "badge",
          "storageKey": null
        }
      ],
      "storageKey": null
    },
    (v19/*:: as any*/)
  ],
  "storageKey": null
},
v27 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "value",
  "storageKey": null
},
v28 = [
  (v13/*:: as any*/),
  (v19/*:: as any*/)
];
return {
  "fragment": {
    "argumentDefinitions": [
      (v0/*:: as any*/),
      (v1/*:: as any*/),
      (v2/*:: as any*/),
      (v3/*:: as any*/),
      (v4/*:: as any*/),
      (v5/*:: as any*/),
      (v6/*:: as any*/),
      (v7/*:: as any*/),
      (v8/*:: as any*/)
    ],
    "kind": "Fragment",
    "metadata": null,
    "name": "IndicatorsScreenQuery",
    "selections": [
      {
        "condition": "withWorkspace",
        "kind": "Condition",
        "passingValue": true,
        "selections": [
          {
            "fragment": {
              "kind": "InlineFragment",
              "selections": [
                {
                  "args": null,
                  "kind": "FragmentSpread",
                  "name": "workspace_query"
                }
              ],
              "type": "Query",
              "abstractKey": null
            },
            "kind": "AliasedInlineFragmentSpread",
            "name": "workspace_query"
          }
        ]
      },
      {
        "args": null,
        "kind": "FragmentSpread",
        "name": "useFeeds_query"
      },
      (v11/*:: as any*/),
      {
        "condition": "ofMalware",
        "kind": "Condition",
        "passingValue": true,
        "selections": [
          {
            "alias": null,
            "args": (v12/*:: as any*/),
            "concreteType": "Malware",
            "kind": "LinkedField",
            "name": "malware",
            "plural": false,
            "selections": (v14/*:: as any*/),
            "storageKey": null
          }
        ]
      },
      {
        "condition": "ofGroup",
        "kind": "Condition",
        "passingValue": true,
        "selections": [
          {
            "alias": null,
            "args": (v12/*:: as any*/),
            "concreteType": "ThreatGroup",
            "kind": "LinkedField",
            "name": "threatGroup",
            "plural": false,
            "selections": (v14/*:: as any*/),
            "storageKey": null
          }
        ]
      },
      {
        "alias": null,
        "args": (v15/*:: as any*/),
        "concreteType": "IndicatorConnection",
        "kind": "LinkedField",
        "name": "indicators",
        "plural": false,
        "selections": [
          (v16/*:: as any*/),
          (v17/*:: as any*/),
          {
            "alias": null,
            "args": null,
            "concreteType": "Indicator",
            "kind": "LinkedField",
            "name": "nodes",
            "plural": true,
            "selections": [
              (v18/*:: as any*/),
              {
                "args": null,
                "kind": "FragmentSpread",
                "name": "IndicatorTable_indicators"
              }
            ],
            "storageKey": null
          }
        ],
        "storageKey": null
      }
    ],
    "type": "Query",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": [
      (v0/*:: as any*/),
      (v6/*:: as any*/),
      (v8/*:: as any*/),
      (v1/*:: as any*/),
      (v2/*:: as any*/),
      (v7/*:: as any*/),
      (v3/*:: as any*/),
      (v5/*:: as any*/),
      (v4/*:: as any*/)
    ],
    "kind": "Operation",
    "name": "IndicatorsScreenQuery",
    "selections": [
      {
        "condition": "withWorkspace",
        "kind": "Condition",
        "passingValue": true,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "Viewer",
            "kind": "LinkedField",
            "name": "viewer",
            "plural": false,
            "selections": [
              (v19/*:: as any*/),
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "userId",
                "storageKey": null
              },
              (v20/*:: as any*/),
              (v13/*:: as any*/),
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "email",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "isAdmin",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "isCustomer",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "roles",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "permissions",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "vipPersonUuid",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "isPasswordChangeRequired",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "isMfaRequired",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "isMfaEnabled",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "isSingleSignOn",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "isImpersonating",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "avatarUrl",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "unreadNotificationCount",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "unreadReleaseNoteCount",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "openSupportRequestCount",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "concreteType": "Company",
                "kind": "LinkedField",
                "name": "company",
                "plural": false,
                "selections": [
                  (v19/*:: as any*/),
                  (v20/*:: as any*/),
                  (v13/*:: as any*/),
                  (v21/*:: as any*/),
                  (v22/*:: as any*/),
                  {
                    "alias": null,
                    "args": null,
                    "concreteType": "Licence",
                    "kind": "LinkedField",
                    "name": "licence",
                    "plural": false,
                    "selections": [
                      (v23/*:: as any*/)
                    ],
                    "storageKey": null
                  },
                  (v26/*:: as any*/)
                ],
                "storageKey": null
              }
            ],
            "storageKey": null
          },
          {
            "alias": null,
            "args": [
              {
                "kind": "Variable",
                "name": "companyUuid",
                "variableName": "companyUuid"
              },
              {
                "kind": "Variable",
                "name": "organisationUuid",
                "variableName": "organisationUuid"
              }
            ],
            "concreteType": "Workspace",
            "kind": "LinkedField",
            "name": "workspace",
            "plural": false,
            "selections": [
              {
                "alias": null,
                "args": null,
                "concreteType": "Company",
                "kind": "LinkedField",
                "name": "company",
                "plural": false,
                "selections": [
                  (v19/*:: as any*/),
                  (v20/*:: as any*/),
                  (v13/*:: as any*/),
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "isActive",
                    "storageKey": null
                  },
                  (v21/*:: as any*/),
                  (v22/*:: as any*/),
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "hasDataAccess",
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "concreteType": "ThreatScore",
                    "kind": "LinkedField",
                    "name": "threatScore",
                    "plural": false,
                    "selections": [
                      (v27/*:: as any*/)
                    ],
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "concreteType": "Licence",
                    "kind": "LinkedField",
                    "name": "licence",
                    "plural": false,
                    "selections": [
                      (v23/*:: as any*/),
                      {
                        "alias": null,
                        "args": null,
                        "kind": "ScalarField",
                        "name": "expiresAt",
                        "storageKey": null
                      },
                      {
                        "alias": null,
                        "args": null,
                        "kind": "ScalarField",
                        "name": "isExpired",
                        "storageKey": null
                      }
                    ],
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "needsAdmin",
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "accessRequestedAt",
                    "storageKey": null
                  },
                  (v26/*:: as any*/),
                  {
                    "alias": null,
                    "args": null,
                    "concreteType": "ScopeProfile",
                    "kind": "LinkedField",
                    "name": "scopeProfile",
                    "plural": false,
                    "selections": [
                      {
                        "alias": null,
                        "args": null,
                        "concreteType": "ScopeStep",
                        "kind": "LinkedField",
                        "name": "steps",
                        "plural": true,
                        "selections": [
                          {
                            "alias": null,
                            "args": null,
                            "kind": "ScalarField",
                            "name": "isDone",
                            "storageKey": null
                          }
                        ],
                        "storageKey": null
                      }
                    ],
                    "storageKey": null
                  }
                ],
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
                  (v19/*:: as any*/),
                  (v20/*:: as any*/),
                  (v13/*:: as any*/)
                ],
                "storageKey": null
              }
            ],
            "storageKey": null
          }
        ]
      },
      {
        "alias": null,
        "args": null,
        "concreteType": "Feed",
        "kind": "LinkedField",
        "name": "feeds",
        "plural": true,
        "selections": [
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "key",
            "storageKey": null
          },
          (v13/*:: as any*/),
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "attribution",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "attributionUrl",
            "storageKey": null
          },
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
            "name": "isFailing",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "entryCount",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "loadedAt",
            "storageKey": null
          },
          (v19/*:: as any*/)
        ],
        "storageKey": null
      },
      (v11/*:: as any*/),
      {
        "condition": "ofMalware",
        "kind": "Condition",
        "passingValue": true,
        "selections": [
          {
            "alias": null,
            "args": (v12/*:: as any*/),
            "concreteType": "Malware",
            "kind": "LinkedField",
            "name": "malware",
            "plural": false,
            "selections": (v28/*:: as any*/),
            "storageKey": null
          }
        ]
      },
      {
        "condition": "ofGroup",
        "kind": "Condition",
        "passingValue": true,
        "selections": [
          {
            "alias": null,
            "args": (v12/*:: as any*/),
            "concreteType": "ThreatGroup",
            "kind": "LinkedField",
            "name": "threatGroup",
            "plural": false,
            "selections": (v28/*:: as any*/),
            "storageKey": null
          }
        ]
      },
      {
        "alias": null,
        "args": (v15/*:: as any*/),
        "concreteType": "IndicatorConnection",
        "kind": "LinkedField",
        "name": "indicators",
        "plural": false,
        "selections": [
          (v16/*:: as any*/),
          (v17/*:: as any*/),
          {
            "alias": null,
            "args": null,
            "concreteType": "Indicator",
            "kind": "LinkedField",
            "name": "nodes",
            "plural": true,
            "selections": [
              (v18/*:: as any*/),
              (v19/*:: as any*/),
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "kind",
                "storageKey": null
              },
              (v27/*:: as any*/),
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "threat",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "tags",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "firstSeenAt",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "concreteType": "Malware",
                "kind": "LinkedField",
                "name": "malware",
                "plural": false,
                "selections": [
                  (v20/*:: as any*/),
                  (v13/*:: as any*/),
                  (v19/*:: as any*/)
                ],
                "storageKey": null
              }
            ],
            "storageKey": null
          }
        ],
        "storageKey": null
      }
    ]
  },
  "params": {
    "cacheID": "eb587351c0acae88e20c61aafbb4f0ac",
    "id": null,
    "metadata": {},
    "name": "IndicatorsScreenQuery",
    "operationKind": "query",
    "text": "query IndicatorsScreenQuery(\n  $companyUuid: UUID\n  $organisationUuid: UUID\n  $withWorkspace: Boolean!\n  $filter: IndicatorFilter\n  $first: Int\n  $page: Int\n  $linked: UUID!\n  $ofMalware: Boolean!\n  $ofGroup: Boolean!\n) {\n  ...workspace_query @include(if: $withWorkspace)\n  ...useFeeds_query\n  indicatorSummary {\n    byDay {\n      label\n      count\n    }\n    families {\n      label\n      count\n      subjectUuid\n    }\n  }\n  malware(uuid: $linked) @include(if: $ofMalware) {\n    name\n    id\n  }\n  threatGroup(uuid: $linked) @include(if: $ofGroup) {\n    name\n    id\n  }\n  indicators(filter: $filter, first: $first, page: $page) {\n    totalCount\n    pageInfo {\n      currentPage\n      lastPage\n    }\n    nodes {\n      isDemo\n      ...IndicatorTable_indicators\n      id\n    }\n  }\n}\n\nfragment IndicatorTable_indicators on Indicator {\n  id\n  kind\n  value\n  threat\n  tags\n  firstSeenAt\n  malware {\n    uuid\n    name\n    id\n  }\n}\n\nfragment SetupProgress_company on Company {\n  scopeProfile {\n    steps {\n      isDone\n    }\n  }\n}\n\nfragment theme_theme on Theme {\n  primary {\n    light {\n      solid\n      contrast\n      text\n    }\n    dark {\n      solid\n      contrast\n      text\n    }\n  }\n  secondary {\n    light {\n      solid\n      contrast\n      text\n    }\n    dark {\n      solid\n      contrast\n      text\n    }\n  }\n  logoDark\n  logoLight\n  badge\n}\n\nfragment useFeeds_query on Query {\n  feeds {\n    key\n    name\n    attribution\n    attributionUrl\n    isEnabled\n    isFailing\n    entryCount\n    loadedAt\n    id\n  }\n}\n\nfragment useShellBrand_organisation on Organisation {\n  name\n  theme {\n    ...theme_theme\n  }\n}\n\nfragment workspace_query on Query {\n  viewer {\n    id\n    userId\n    uuid\n    name\n    email\n    isAdmin\n    isCustomer\n    roles\n    permissions\n    vipPersonUuid\n    isPasswordChangeRequired\n    isMfaRequired\n    isMfaEnabled\n    isSingleSignOn\n    isImpersonating\n    avatarUrl\n    unreadNotificationCount\n    unreadReleaseNoteCount\n    openSupportRequestCount\n    company {\n      id\n      uuid\n      name\n      isMaster\n      hasPendingTerms\n      licence {\n        tier\n      }\n      organisation {\n        ...useShellBrand_organisation\n        id\n      }\n    }\n  }\n  workspace(companyUuid: $companyUuid, organisationUuid: $organisationUuid) {\n    company {\n      id\n      uuid\n      name\n      isActive\n      isMaster\n      hasPendingTerms\n      hasDataAccess\n      threatScore {\n        value\n      }\n      licence {\n        tier\n        expiresAt\n        isExpired\n      }\n      needsAdmin\n      accessRequestedAt\n      organisation {\n        name\n        ...useShellBrand_organisation\n        id\n      }\n      ...SetupProgress_company\n    }\n    organisation {\n      id\n      uuid\n      name\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "2a0b7c94487eb976a1cbfc2e79c65902";

export default node;
